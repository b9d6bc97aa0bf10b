#include "models/engine/code/stages/BasketCalls.h"

#include "models/engine/text/Wording.h"

#include <QJsonArray>
#include <QObject>

namespace playbench {
namespace {

const QString basketsDriver = "baskets.checks.BasketsStage";

std::optional<Verdict> verdictNamed(const QString& word) {
    for (const Verdict verdict :
         {Verdict::Better, Verdict::Worse, Verdict::Equal, Verdict::Incomparable}) {
        if (word == qString(toText(verdict))) {
            return verdict;
        }
    }
    return std::nullopt;
}

/// The exercise does not say how two empty baskets of different fruit compare.
bool isAllowedVerdict(std::optional<Verdict> verdict, const Basket& first, const Basket& second) {
    const Verdict right = compare(first, second);
    return verdict == right ||
           (verdict && isIncomparable(right) && first.count() == 0 && second.count() == 0);
}

/// Returns text such as "7 apples". The colour is left out, because no function of the exercise
/// returns it.
QString contentsText(const Basket& basket) {
    return QString::number(basket.count()) + (isAppleBasket(basket) ? " apples" : " oranges");
}

/// Parses the driver's text, such as "7 apples", into a basket. Returns `meant` if the text is
/// invalid.
Basket basketDescribed(const QString& words, const Basket& meant) {
    bool isCount = false;
    const int count = words.section(' ', 0, 0).toInt(&isCount);
    const QString fruit = isCount && count >= 0 ? words.section(' ', 1) : QString();
    if (fruit == "oranges") {
        return makeOrangeBasket(count);
    }
    if (fruit == "apples") {
        return makeAppleBasket(count, isAppleBasket(meant) ? meant.colour() : "red");
    }
    return meant;
}

CheckedCall readBasket(const Basket& basket, const QString& how, StageSession& session,
                       const JobControl& control) {
    const QString text = qString(basket.toString());
    const QString count = QString::number(basket.count());
    QString function = "makeOrangeBasket";
    QString arguments = count;
    if (how == "parsed") {
        function = "parseBasket";
        arguments = javaLiteral(text);
    } else if (isAppleBasket(basket)) {
        function = "makeAppleBasket";
        arguments = count + ", " + javaLiteral(qString(basket.colour()));
    }
    return session.compare(
        {function + '(' + arguments + ')', contentsText(basket),
         QObject::tr(
             "Your numberOfFruit, isAppleBasket and isOrangeBasket say what is in the basket.")},
        session.call(basketsDriver, "describe", {text, how}, control), {"Baskets", function});
}

} // namespace

QString comparisonReason(const Basket& first, const Basket& second) {
    QString reason = qString(builtInPreferences().front().reason(first, second));
    return reason.replace(0, 1, reason.front().toUpper()) + '.';
}

Weighing weighByCode(const std::array<Basket, 2>& baskets, bool runsMain, StageSession& session,
                     const JobControl& control) {
    const auto& [first, second] = baskets;
    Weighing weighing{{}, baskets, std::nullopt};
    std::vector<CheckedCall>& calls = weighing.calls;
    // Compare gets the baskets from parseBasket. If parseBasket fails, Compare gets those from
    // makeAppleBasket and makeOrangeBasket.
    QString how = "made";
    for (const QString way : {"made", "parsed"}) {
        std::array<Basket, 2> read = baskets;
        bool isRead = true;
        for (std::size_t side = 0; side < 2 && isRead; ++side) {
            calls.push_back(readBasket(baskets.at(side), way, session, control));
            isRead = calls.back().detail.isEmpty() && calls.back().actual != "null";
            read.at(side) = basketDescribed(*calls.back().actual, baskets.at(side));
        }
        if (isRead) {
            how = way;
            weighing.baskets = read;
        }
    }

    const QStringList texts{qString(first.toString()), qString(second.toString())};
    const auto judge = [&](const QString& call, const QString& function, const JavaReply& reply) {
        calls.push_back(session.compare(
            {call, qString(toText(compare(first, second))), comparisonReason(first, second)}, reply,
            {"Baskets", function}));
        const std::optional<Verdict> verdict = verdictNamed(*calls.back().actual);
        calls.back().isWrong = !isAllowedVerdict(verdict, first, second);
        return verdict;
    };
    weighing.verdict =
        judge("Compare(" + texts.join(", ") + ')', "Compare",
              session.call(basketsDriver, "compare", texts + QStringList{how}, control));
    if (const QString line = texts.join(" =? "); runsMain) {
        judge(QObject::tr("main, given the line %1").arg(line), "main",
              session.call(basketsDriver, "runMain", {line}, control));
    }
    return weighing;
}

ComparedGrid compareGridByCode(StageSession& session, const JobControl& control) {
    ComparedGrid grid;
    for (const int count : {0, 1, 5, 9, 10, 200}) {
        grid.baskets.push_back(makeOrangeBasket(count));
    }
    for (const int count : {0, 5, 10}) {
        grid.baskets.push_back(makeAppleBasket(count, "red"));
    }
    for (const int count : {5, 9, 200}) {
        grid.baskets.push_back(makeAppleBasket(count, "green"));
    }
    QStringList texts;
    for (const Basket& basket : grid.baskets) {
        texts << qString(basket.toString());
    }
    const JavaReply reply = session.call(basketsDriver, "compareAll", {texts.join('\n')}, control);
    const QJsonArray answers = reply.progress.toArray();
    for (const Basket& second : grid.baskets) {
        for (const Basket& first : grid.baskets) {
            const auto verdict = verdictNamed(answers.at(std::ssize(grid.verdicts)).toString());
            grid.verdicts.push_back(verdict.value_or(Verdict::Incomparable));
            grid.isWrong.push_back(!isAllowedVerdict(verdict, first, second));
        }
    }
    return grid;
}

} // namespace playbench
