#pragma once

#include "models/code/ResultListModel.h"
#include "models/code/StageCode.h"
#include "models/engine/code/stages/CardCalls.h"

#include <array>

namespace playbench {

/// Two cards, `a` (0) and `b` (1), and what the exercise's methods say about them.
class BenchModel : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t cardCount = 2;

    /// It starts with two that share only their species.
    explicit BenchModel(StageCode* code);

    static QString letterOf(std::size_t which) { return which == 0 ? "a" : "b"; }
    const CardRecipe& recipe(std::size_t which) const { return m_recipes.at(which); }

    /// With "My code", as the student's methods tell of it. Nothing when there is no such card.
    const std::optional<FlippingForneymonCard>& card(std::size_t which) const {
        return m_reading.cards.at(which);
    }

    ResultListModel* list() { return &m_list; }
    std::optional<CheckedCall> currentCall() const;

    /// Makes the card anew, the way up that it was.
    void setCard(std::size_t which, CardRecipe::Source source, const QString& species,
                 const QString& name);
    void setFlipping(bool isFlipping);

    bool canFlip(std::size_t which) const;
    void flip(std::size_t which);

    /// The words are a method to look at, two recipes, and perhaps a letter for each flip.
    void showCase(const QStringList& words);

    /// The student's code is asked only while the bench is in use.
    void setInUse(bool inUse);

signals:
    void changed();

    /// A case has taken the place of both cards.
    void recipesReplaced();

private:
    struct Reading {
        std::vector<CheckedCall> calls;
        std::array<std::optional<FlippingForneymonCard>, cardCount> cards;
    };

    static Reading read(const std::array<CardRecipe, cardCount>& recipes, const QString& flips,
                        CardCalls calls, const JobControl& control);
    void absorbFlips();
    void refresh();
    void show(Reading reading);

    StageCode* m_code;
    std::array<CardRecipe, cardCount> m_recipes{{{"Burnymon", "Alfie"}, {"Burnymon", "Bo"}}};
    QString m_flips;           // since the cards were made, by letter
    QString m_focus = "match"; // part of the call to show, unless another is wrong
    bool m_isInUse = true;
    Reading m_reading;
    ResultListModel m_list;
};

} // namespace playbench
