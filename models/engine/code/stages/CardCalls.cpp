#include "models/engine/code/stages/CardCalls.h"

#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

/// The names that CardStage.java and the tests use for CardRecipe::Source, in the enum's order.
const QStringList cardSources{"forneymon", "hurt", "default", "null"};

/// Returns Java's String.hashCode of the card's name, as the provided Forneymon class does.
std::int32_t javaHashOf(const ForneymonCard& card) {
    std::uint32_t hash = 0;
    for (const QChar letter : qString(card.getName())) {
        hash = 31 * hash + letter.unicode();
    }
    return static_cast<std::int32_t>(hash);
}

QString constructorText(const CardRecipe& recipe) {
    using enum CardRecipe::Source;
    QString arguments = recipe.source == Null
                            ? "null"
                            : "new " + recipe.species + '(' + javaLiteral(recipe.name) + ')';
    if (recipe.source == Hurt) {
        arguments = "hurt(" + arguments + ')';
    }
    if (recipe.isFlipping) {
        arguments += recipe.isFaceDown ? ", true" : ", false";
    }
    return "new " + recipe.type() + '(' + (recipe.source == Default ? QString() : arguments) + ')';
}

} // namespace

CardRecipe CardRecipe::parse(const QString& words) {
    const QString face = words.section(' ', 0, 0);
    const qsizetype source = std::max<qsizetype>(0, cardSources.indexOf(words.section(' ', 1, 1)));
    const QString creature = words.section(' ', source == 0 ? 1 : 2);
    return {creature.isEmpty() ? "Burnymon" : creature.section(' ', 0, 0), creature.section(' ', 1),
            face == "down", static_cast<Source>(source), face != "plain"};
}

CheckedCall CardCalls::make(const QString& variable, const CardRecipe& recipe,
                            const JobControl& control) {
    using enum CardRecipe::Source;
    CheckedCall made{variable + " = " + constructorText(recipe),
                     {},
                     QObject::tr("The card keeps its Forneymon in a field.")};
    m_cards.erase(variable);
    if (recipe.source == Null) {
        made.expected = "throws IllegalArgumentException";
        made.reason = QObject::tr("A card needs a Forneymon, so no card is made.");
    } else if (recipe.source == Default) {
        made.reason =
            recipe.isFlipping
                ? QObject::tr("The default card is a Burnymon named MissingNu, face-down.")
                : QObject::tr("The default card is a Burnymon named MissingNu.");
        m_cards[variable] = {
            {std::make_shared<Burnymon>("MissingNu"), recipe.isFlipping}, recipe.type(), true};
    } else {
        m_cards[variable] = {{std::make_shared<playbench::Forneymon>(recipe.species.toStdString(),
                                                                     recipe.name.toStdString()),
                              recipe.isFlipping && recipe.isFaceDown},
                             recipe.type()};
    }
    if (!m_session) {
        return made;
    }
    const JavaReply reply =
        ask("make",
            {variable, recipe.type(), cardSources.at(static_cast<qsizetype>(recipe.source)),
             recipe.species, recipe.name, recipe.isFaceDown ? "true" : "false"},
            control);
    if (m_cards.contains(variable)) {
        m_cards[variable].isInJava = reply.returned();
    }
    return m_session->compare(made, reply,
                              {recipe.type(), recipe.source == Default ? "<init>()" : "<init>"});
}

CheckedCall CardCalls::call(const QString& variable, const QString& method, const QString& other,
                            const JobControl& control) {
    CheckedCall byRules = answerByRules(variable, method, other);
    if (!m_cards.at(variable).isInJava || (!other.isEmpty() && !m_cards.at(other).isInJava)) {
        return byRules;
    }
    CheckedCall checked =
        m_session->compare(byRules, ask("call", {variable, method, other}, control),
                           {m_cards.at(variable).type, method});
    if (checked.isWrong && checked.detail.isEmpty() && m_cards.at(variable).isDefault) {
        checked.detail =
            QObject::tr("%1 is a default card, so look at that constructor too.").arg(variable);
    }
    return checked;
}

const FlippingForneymonCard* CardCalls::card(const QString& variable) const {
    const auto found = m_cards.find(variable);
    return found == m_cards.end() ? nullptr : &found->second.byRules;
}

JavaReply CardCalls::ask(const QString& method, const QStringList& arguments,
                         const JobControl& control) {
    JavaReply reply = m_session->call("main.forneymon.cards.CardStage", method, arguments, control);
    for (auto& [variable, card] : m_cards) {
        card.isInJava = card.isInJava && !reply.endedJava();
    }
    return reply;
}

CheckedCall CardCalls::answerByRules(const QString& variable, const QString& method,
                                     const QString& other) {
    FlippingForneymonCard& card = m_cards.at(variable).byRules;
    const QString call = variable + '.' + method + '(' + other + ')';
    if (method == "getName") {
        return {call, javaLiteral(qString(card.getName())),
                QObject::tr("The Forneymon's name, whichever way up the card lies.")};
    }
    if (method == "getType") {
        return {call, javaLiteral(qString(card.getType())),
                QObject::tr("The name of the Forneymon's class, whichever way up the card lies.")};
    }
    if (method == "toString") {
        return {call, javaLiteral(qString(card.toString())),
                card.isFaceDown()
                    ? QObject::tr("The card is face-down, so its species and name are hidden.")
                    : QObject::tr("The species, then the name.")};
    }
    if (method == "hashCode") {
        return {call, QString::number(javaHashOf(card)),
                QObject::tr("That of its Forneymon, so equal cards have equal hash codes.")};
    }
    if (method == "flip") {
        return card.flip() ? CheckedCall{call, "true", QObject::tr("The card is now face-down.")}
                           : CheckedCall{call, "false", QObject::tr("The card is now face-up.")};
    }
    const FlippingForneymonCard& second = m_cards.at(other).byRules;
    if (method == "equals") {
        return card == second
                   ? CheckedCall{call, "true",
                                 QObject::tr(
                                     "The same species and name. Which way up does not matter.")}
                   : CheckedCall{call, "false",
                                 QObject::tr("Not equal: %1").arg(differenceText(card, second))};
    }
    const Match match = card.match(second);
    if (match == FaceDown) {
        return {call, QString::number(match),
                QObject::tr("A card is face-down, so the cards cannot be compared.")};
    }
    return {call, QString::number(match),
            match == IsMatch ? QObject::tr("Both are face-up, and they are equal.")
                             : QObject::tr("Both are face-up, and they are not equal.")};
}

QString creatureText(const ForneymonCard& card) {
    return QObject::tr("%1 the %2").arg(qString(card.getName()), qString(card.getType()));
}

QString differenceText(const ForneymonCard& a, const ForneymonCard& b) {
    if (a.getType() == b.getType()) {
        return QObject::tr("both are %1, but one is %2 and the other %3.")
            .arg(qString(a.getType()), qString(a.getName()), qString(b.getName()));
    }
    if (a.getName() == b.getName()) {
        return QObject::tr("both are called %1, but one is a %2 and the other a %3.")
            .arg(qString(a.getName()), qString(a.getType()), qString(b.getType()));
    }
    return QObject::tr("another species, and another name.");
}

} // namespace playbench
