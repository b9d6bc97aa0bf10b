#pragma once

#include "models/code/ResultListModel.h"
#include "models/code/StageCode.h"
#include "models/engine/code/stages/CardCalls.h"

#include <array>

namespace playbench {

/// The model of the card bench: two cards, `a` (0) and `b` (1), and the results of calling the
/// exercise's methods on them.
class BenchModel : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t cardCount = 2;

    /// Starts with two cards that share only their species.
    explicit BenchModel(StageCode* code);

    static QString letterOf(std::size_t which) { return which == 0 ? "a" : "b"; }
    /// Returns the class and constructor arguments of card `which`: 0 for a, 1 for b.
    const CardRecipe& recipe(std::size_t which) const { return m_recipes.at(which); }

    /// Returns a card, or nullopt if there is none. With "My code" on, the card is built from what
    /// the student's methods return.
    const std::optional<FlippingForneymonCard>& card(std::size_t which) const {
        return m_reading.cards.at(which);
    }

    ResultListModel* list() { return &m_list; }

    /// Returns the call selected in list(), or nullopt if none is.
    std::optional<CheckedCall> currentCall() const;

    /// Recreates a card with a new source, species and name, keeping it face-up or face-down.
    void setCard(std::size_t which, CardRecipe::Source source, const QString& species,
                 const QString& name);

    /// Makes both cards FlippingForneymonCards if true, or plain ForneymonCards if false.
    void setFlipping(bool isFlipping);

    bool canFlip(std::size_t which) const;
    void flip(std::size_t which);

    /// Sets up a test case. `words` holds the method to select, two card recipes and, optionally, a
    /// string with a card's letter for each flip.
    void showCase(const QStringList& words);

    /// Sets whether the bench is showing. The student's code is run only while it is.
    void setInUse(bool inUse);

signals:
    void changed();

    /// Emitted when showCase() has replaced both cards' recipes.
    void recipesReplaced();

private:
    /// The calls made on the two cards, and the cards as those calls describe them.
    struct Reading {
        std::vector<CheckedCall> calls;
        std::array<std::optional<FlippingForneymonCard>, cardCount> cards;
    };

    /// Creates both cards, flips those that `flips` names by letter, and calls their methods.
    static Reading read(const std::array<CardRecipe, cardCount>& recipes, const QString& flips,
                        CardCalls calls, const JobControl& control);

    /// Applies the recorded flips to each recipe's `isFaceDown`, and clears them.
    void applyFlipsToRecipes();
    void refresh();
    void show(Reading reading);

    StageCode* m_code;
    std::array<CardRecipe, cardCount> m_recipes{{{"Burnymon", "Alfie"}, {"Burnymon", "Bo"}}};
    QString m_flips;           // a card's letter for each flip since they were made
    QString m_focus = "match"; // part of the call to show, unless another is wrong
    bool m_isInUse = true;
    Reading m_reading;
    ResultListModel m_list;
};

} // namespace playbench
