#pragma once

#include "models/engine/code/StageSession.h"
#include "rules/cards/ForneymonCard.h"

#include <map>

namespace playbench {

/// How a card is made.
struct CardRecipe {
    /// What its constructor is given. A hurt Forneymon has taken damage, which equals ignores.
    enum class Source { Forneymon, Hurt, Default, Null };

    QString species;
    QString name;
    bool isFaceDown = false;
    Source source = Source::Forneymon;
    bool isFlipping = true; ///< or else a plain ForneymonCard, which is never face-down

    /// From "plain Burnymon Burny", "up hurt Burnymon Burny", "down default" or "up null".
    static CardRecipe parse(const QString& words);

    QString type() const { return isFlipping ? "FlippingForneymonCard" : "ForneymonCard"; }
};

/// Cards in named variables. The rules answer each call, and so does the student's code if there
/// is a session. One thread at a time may use it. Calls throw StartError and Stopped.
class CardCalls {
public:
    explicit CardCalls(std::shared_ptr<StageSession> session = nullptr)
        : m_session(std::move(session)) {}

    CheckedCall make(const QString& variable, const CardRecipe& recipe, const JobControl& control);

    /// `method` is one of the exercise's. `other` is the variable that equals and match take.
    /// Both cards must have been made. The student's code is not asked if it could not make them.
    CheckedCall call(const QString& variable, const QString& method, const QString& other,
                     const JobControl& control);

    /// As it should be. Null when the rules refuse to make it.
    const FlippingForneymonCard* card(const QString& variable) const;

private:
    struct Card {
        FlippingForneymonCard byRules;
        QString type;
        bool isDefault = false;
        bool isInJava = false;
    };

    CheckedCall answerByRules(const QString& variable, const QString& method, const QString& other);
    JavaReply ask(const QString& method, const QStringList& arguments, const JobControl& control);

    std::shared_ptr<StageSession> m_session;
    std::map<QString, Card> m_cards;
};

/// "Bo the Burnymon"
QString creatureText(const ForneymonCard& card);

/// What two unequal cards differ in, and what they share, as the end of a sentence.
QString differenceText(const ForneymonCard& a, const ForneymonCard& b);

} // namespace playbench
