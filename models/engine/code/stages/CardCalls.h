#pragma once

#include "models/engine/code/StageSession.h"
#include "rules/cards/ForneymonCard.h"

#include <map>

namespace playbench {

/// The class and the constructor arguments for creating a Forneymon card.
struct CardRecipe {
    /// The argument passed to the card's constructor. Hurt is a Forneymon that has taken damage,
    /// which equals must ignore.
    enum class Source { Forneymon, Hurt, Default, Null };

    QString species;
    QString name;
    bool isFaceDown = false;
    Source source = Source::Forneymon;
    bool isFlipping = true; ///< false for a plain ForneymonCard, which is never face-down

    /// Parses text such as "plain Burnymon Burny", "up hurt Burnymon Burny", "down default" or "up
    /// null".
    static CardRecipe parse(const QString& words);

    QString type() const { return isFlipping ? "FlippingForneymonCard" : "ForneymonCard"; }
};

/// Holds Forneymon cards in named variables, and calls their methods. Each call gives the expected
/// answer, and also the student's if there is a session. Only one thread at a time may use it.
/// Calls throw StartError and Stopped.
class CardCalls {
public:
    explicit CardCalls(std::shared_ptr<StageSession> session = nullptr)
        : m_session(std::move(session)) {}

    /// Constructs a card from `recipe`, stores it in `variable`, and returns the checked call.
    CheckedCall make(const QString& variable, const CardRecipe& recipe, const JobControl& control);

    /// Calls `method` on the card in `variable`. `other` names the argument of equals and match.
    /// Both cards must exist. The student's code is skipped if it failed to construct them.
    CheckedCall call(const QString& variable, const QString& method, const QString& other,
                     const JobControl& control);

    /// Returns the correct card for `variable`, or null if the rules refused to construct it.
    const FlippingForneymonCard* card(const QString& variable) const;

private:
    /// The correct version of a card, and whether the student's version exists in the JVM.
    struct Card {
        FlippingForneymonCard byRules;
        QString type;
        bool isDefault = false;
        bool isInJava = false;
    };

    /// Calls `method` on the correct card, and returns the expected answer.
    CheckedCall answerByRules(const QString& variable, const QString& method, const QString& other);
    /// Calls a method of the Java driver that runs the student's card classes.
    JavaReply ask(const QString& method, const QStringList& arguments, const JobControl& control);

    std::shared_ptr<StageSession> m_session;
    std::map<QString, Card> m_cards;
};

/// Returns the card's name and species, such as "Bo the Burnymon".
QString creatureText(const ForneymonCard& card);

/// Returns the end of a sentence that says how two unequal cards differ and what they share.
QString differenceText(const ForneymonCard& a, const ForneymonCard& b);

} // namespace playbench
