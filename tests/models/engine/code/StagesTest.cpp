#include "models/engine/code/stages/BasketCalls.h"
#include "models/engine/code/stages/CardCalls.h"
#include "models/engine/code/stages/PlayerTrace.h"
#include "models/engine/code/stages/StackCall.h"
#include "models/engine/code/stages/TownOnStudentCode.h"
#include "models/engine/nim/players/PlayerSpec.h"
#include "models/engine/text/Wording.h"
#include "rules/cards/Deck.h"
#include "tests/support/OwnCode.h"

namespace playbench::test {

class StagesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    StageCompiler m_compiler;
    int m_works = 0;

    QString workOf(const QString& solution, const Edits& edits = {}) {
        return writeWork(m_folder.filePath(QString::number(++m_works)), solution, edits);
    }

    std::shared_ptr<StageSession> start(Stage stage, const QString& solution,
                                        const Edits& edits = {}) {
        StageBuild build = m_compiler.build(stage, {workOf(solution, edits)}, {});
        if (!build.java) {
            throw std::logic_error(build.problem.summary.toStdString());
        }
        return std::make_shared<StageSession>(std::move(build), JobControl());
    }

    std::vector<StackStep> play(const QString& solution, const Edits& edits,
                                const QStringList& calls) {
        StacksByRules rules;
        std::vector<StackStep> steps;
        for (const QString& words : calls) {
            steps.push_back({StackCall::parse(words), rules.apply(StackCall::parse(words))});
        }
        const std::size_t answered =
            StackRunner(start(Stage::Stack, solution, edits)).answerUntilWrong(steps, {});
        return {steps.begin(), steps.begin() + static_cast<std::ptrdiff_t>(answered)};
    }

    static Simulation townOf(Seed seed, std::uint64_t kids = 24) {
        return {std::make_shared<const Town>(
                    generateTown(kids, seed % 4 == 0 ? 0 : usualHouseCount(kids), seed)),
                seed};
    }

    static QStringList rightSolutions(const QString& exercise) {
        QStringList folders{":/exercises/" + exercise + "/solution"};
        for (const QFileInfo& folder : QDir(PLAYBENCH_SOURCE "/tests/java/" + exercise)
                                           .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            folders << folder.filePath();
        }
        return folders;
    }

private slots:
    void rightStacksNeverDiffer() {
        const QStringList choices{"a push typed x",
                                  "a push text y",
                                  "b push copy x",
                                  "b push text y",
                                  "a push token x#1",
                                  "a pop",
                                  "b pop",
                                  "a peek",
                                  "b peek",
                                  "a isEmpty",
                                  "b isEmpty",
                                  "a equals stack b",
                                  "b equals object a",
                                  "a equals null",
                                  "a equals text x",
                                  "a push typed <b>\"é\\",
                                  "b new"};
        for (Seed seed = 1; const QString& solution : {arrayStack, linkedStack, listStack}) {
            Random random(seed++);
            QStringList calls{"a new", "b new"};
            while (calls.size() < 600) {
                calls << choices[random.below(static_cast<std::uint32_t>(choices.size()))];
            }
            const std::vector<StackStep> steps = play(solution, {}, calls);
            QVERIFY2(!steps.back().result.isWrong, qUtf8Printable(steps.back().result.sentence()));
            QCOMPARE(steps.size(), 600U);
        }
    }

    void aStackIsDrawnFromItsFields() {
        const QStringList calls{"a new", "a push text A", "a push text B", "a pop"};
        const auto after = [&](const QString& solution, const Edits& edits = {}) {
            return play(solution, edits, calls).back().pictures.at("a").description();
        };
        QCOMPARE(after(arrayStack), R"(count = 1; items = ["A", "B", null, null])");
        QCOMPARE(after(arrayStack, {{"START = 4", "START = 100"}}),
                 R"(count = 1; items = ["A", "B", null, null, …, null])");
        QCOMPARE(after(linkedStack, {{"top = top.next;", ""}}), R"(top = a Node; "B" → "A")");
        VERIFY_CONTAINS(after(listStack), R"( = ["A"])");
    }

    void aCycleOfNodesIsToldWithItsLine() {
        const Edits circle{
            {"public final Node<T> next", "public Node<T> next"},
            {"top = new Node<>(element, top);", "top = new Node<>(element, top); top.next = top;"}};
        const auto steps =
            play(linkedStack, circle,
                 {"a new", "b new", "a push text A", "b push text A", "a equals stack b"});
        QCOMPARE(steps[2].result.detail,
                 "The nodes now form a cycle: following next never reaches null.");
        QCOMPARE(steps[2].result.place, "PureStack.java:8");
        QCOMPARE(steps.back().result.actual, "never returns");
        QVERIFY(steps.back().result.place.startsWith("PureStack.java:3"));
        QCOMPARE(steps.back().pictures.at("a").cycle(), "next");
    }

    void aCallThatLosesAnElementIsWrongAtOnce() {
        const auto steps =
            play(linkedStack, {{"new Node<>(element, top)", "new Node<>(element, null)"}},
                 {"a new", "a push text A", "a push text B", "a pop", "a pop"});
        QCOMPARE(steps.back().result.sentence(),
                 "a.push(\"B\"). The rules: keeps \"A\". Your code: loses \"A\".");
    }

    void aBrokenCallIsNamed_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* before, const char* after, const char* answer,
                            const char* place) {
            QTest::newRow(after) << QByteArray(before) << QByteArray(after) << answer << place;
        };
        row("count--;", "count--", "does not compile", "PureStack.java:27");
        row("E pop()", "E Pop()", "no usable answer", "PureStack.java:0");
        row("count--;", "pop();", "throws StackOverflowError", "PureStack.java:27");
        row("count--;", "System.exit(1);", "calls System.exit", "PureStack.java:27");
        row("new NoSuchElementException()", "new IllegalStateException()",
            "throws IllegalStateException", "PureStack.java:25");
        row("import java.util.NoSuchElementException;",
            "class NoSuchElementException extends RuntimeException {}",
            "throws your own NoSuchElementException", "PureStack.java:25");
        row("private int count = 0;",
            "private int count = 0; static int broken = 1 / Integer.parseInt(\"0\");",
            "throws ArithmeticException", "PureStack.java:8");
    }

    void aBrokenCallIsNamed() {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const CheckedCall last =
            play(arrayStack, {{before, after}}, {"a new", "a push text A", "a pop", "a pop"})
                .back()
                .result;
        QVERIFY(last.isWrong);
        QTEST(*last.actual, "answer");
        QTEST(last.place, "place");
    }

    void rightCardsNeverDiffer() {
        for (const QString& solution : rightSolutions("forneymon")) {
            CardCalls cards(start(Stage::Cards, solution));
            Random random(1);
            const auto pick = [&](const QStringList& from) {
                return from[random.below(static_cast<std::uint32_t>(from.size()))];
            };
            for (int trial = 0; trial < 60; ++trial) {
                const bool isFlipping = random.heads();
                std::vector<CheckedCall> calls;
                for (const QString variable : {"a", "b"}) {
                    const QString creature =
                        pick({"default", "null", "hurt Burnymon Bo", "Burnymon Bo", "Dampymon Bo",
                              "Leafymon Zoë \"😀\"", "Glowymon "});
                    calls.push_back(
                        cards.make(variable,
                                   CardRecipe::parse(
                                       (isFlipping ? pick({"up ", "down "}) : "plain ") + creature),
                                   {}));
                }
                for (int step = 0;
                     step < 12 && cards.card("a") != nullptr && cards.card("b") != nullptr;
                     ++step) {
                    const QString method =
                        pick(QStringList{"getName", "getType", "toString", "hashCode", "equals"} +
                             (isFlipping ? QStringList{"flip", "match"} : QStringList()));
                    calls.push_back(cards.call(pick({"a", "b"}), method,
                                               method == "equals" || method == "match" ? "b" : "",
                                               {}));
                }
                for (const CheckedCall& call : calls) {
                    QVERIFY2(call.actual && !call.isWrong,
                             qUtf8Printable(solution + ": " + call.sentence() + call.detail));
                }
            }
        }
    }

    void aPlainCardRunsBeforeTheFlippingOneIsWritten() {
        const QString work = workOf(modelCards, {{"package main.forneymon.cards;", ""}});
        QVERIFY(QFile::remove(work + "/FlippingForneymonCard.java"));
        CardCalls cards(std::make_shared<StageSession>(m_compiler.build(Stage::Cards, {work}, {}),
                                                       JobControl()));
        QVERIFY(!cards.make("a", CardRecipe::parse("plain default"), {}).isWrong);
        QCOMPARE(cards.call("a", "toString", {}, {}).actual, "\"Burnymon: MissingNu\"");
        QCOMPARE(cards.make("b", CardRecipe::parse("up default"), {}).detail,
                 "There is no class FlippingForneymonCard.");
    }

    void rightBasketsNeverDifferOnTheScaleOrInATown() {
        const std::vector<Basket> baskets = generatedBaskets();
        for (const QString& solution : rightSolutions("baskets")) {
            const auto session = start(Stage::Baskets, solution);
            QCOMPARE(std::ranges::count(compareGridByCode(*session, {}).isWrong, false), 144);
            Random random(1);
            for (Seed seed = 1; seed <= 30; ++seed) {
                const auto pick = [&] {
                    return baskets[random.below(static_cast<std::uint32_t>(baskets.size()))];
                };
                for (const CheckedCall& call :
                     weighByCode({pick(), pick()}, seed < 4, *session, {}).calls) {
                    QVERIFY2(!call.isWrong,
                             qUtf8Printable(solution + ": " + call.sentence() + call.detail));
                }
                TownOnStudentCode town(townOf(seed, 1 + seed), session);
                town.decideUpTo({40}, {});
                QVERIFY2(
                    !town.difference(),
                    qUtf8Printable(solution + ": " +
                                   town.difference().value_or(TownDifference()).call.sentence()));
                QVERIFY(!town.unfairCoin());
            }
        }
    }

    void aValuationMayTakeTheHeldBasketFirst() {
        const Edits heldFirst{{"apply(offered, kid.basket)", "apply(kid.basket, offered)"},
                              {"A = a.valuation.apply(b.basket, a.basket)",
                               "A = a.valuation.apply(a.basket, b.basket)"},
                              {"B = b.valuation.apply(a.basket, b.basket)",
                               "B = b.valuation.apply(b.basket, a.basket)"}};
        TownOnStudentCode town(townOf(1), start(Stage::Baskets, modelBaskets, heldFirst));
        QCOMPARE(town.decideUpTo({50}, {}), TownMoment{50});
    }

    /// The code prints each call, so the record can be compared with what it was really asked.
    void aTownPlaysAgainFromTheRecordedCoins() {
        const Edits telling{{"return swaps ? new Pair<>(holding(kid",
                             "System.out.print(kid.name + kid.basket.count + offered.count + "
                             "swaps); return swaps ? new Pair<>(holding(kid"}};
        Simulation run = townOf(5);
        TownOnStudentCode town(run, start(Stage::Baskets, modelBaskets, telling));
        town.decideUpTo({60}, {});
        run.useCoins(std::bind_front(&TownOnStudentCode::coinAt, &town));
        std::uint64_t tossed = 0;
        while (run.counts().rounds < 60) {
            const Encounter seen = *run.step();
            const auto count = [&](const Encounter::Party& party) {
                return QString::number(run.town().basket(party.held).count());
            };
            if (seen.isVisit()) {
                QCOMPARE(town.callBefore(run.moment(), seen).printed,
                         qString(run.town().kidName(seen.first.index)) + count(seen.first) +
                             count(seen.second) + (seen.swapped() ? "true" : "false"));
                tossed += seen.coinDecided() && seen.first.held != seen.second.held ? 1 : 0;
            }
        }
        QCOMPARE(town.tally().counts[CoinTally::House].tossed, tossed);
        QVERIFY(tossed > 50);
        QVERIFY_THROWS_EXCEPTION(Stopped, run.step());
    }

    void aTownStopsAtTheFirstWrongResult_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* before, const char* after, const char* said) {
            QTest::newRow(after) << QByteArray(before) << QByteArray(after) << said;
        };
        row(": view != Result.Worse", ": true", "The rules: no swap. Your code: a swap.");
        row("new Pair<>(holding(kid, offered), kid.basket)",
            "new Pair<>(holding(kid, offered), offered)", "are lost");
        row("new Pair<>(a, b)", "new Pair<>(b, a)", "should be");
        row("boolean opposed =", "while (a.name.length() > 0) {} boolean opposed =",
            "never returns");
        row("meetFriend(", "meetfriend(", "Yours is spelt meetfriend");
    }

    void aTownStopsAtTheFirstWrongResult() {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        QFETCH(const QString, said);
        Simulation run = townOf(1);
        TownOnStudentCode town(run, start(Stage::Baskets, modelBaskets, {{before, after}}));
        const TownMoment end = town.decideUpTo({20}, {});
        const TownDifference difference = town.difference().value();
        VERIFY_CONTAINS(difference.call.sentence() + difference.call.detail, said);
        run.useCoins(std::bind_front(&TownOnStudentCode::coinAt, &town));
        run.playTo(end);
        QCOMPARE(run.holdings().of(difference.encounter.guest()), difference.encounter.first.held);
        QVERIFY_THROWS_EXCEPTION(TownDiffers, run.step());
    }

    void aPlayersStackCallsAreTraced() {
        const QString work =
            workOf(":/starters/java",
                   {{"int take = 1;", "System.out.print(top); int take = piles.peek();"}});
        const PlayerTrace trace = tracePlayer(PlayerSpec(work), {}, parseTower("3 1"), {});
        QStringList told;
        for (const PlayerTrace::Step& step : trace.steps) {
            told << step.call.sentence() + ' ' + step.call.place.section(':', 1) + ' ' +
                        step.call.printed + qString(step.held.toString());
        }
        QCOMPARE(told, (QStringList{"stack1.pop() gives 3 12 Top --> [1] <-- Bottom",
                                    "stack1.peek() gives 1 14 3Top --> [1] <-- Bottom",
                                    "stack1.push(2) 17 Top --> [2, 1] <-- Bottom",
                                    "getMove(3 1). The rules: takes 2. Your code: takes 1. 11 Top "
                                    "--> [2, 1] <-- Bottom"}));
    }

    void workThatCannotRunSaysWhy() {
        const auto problemOf = [&](Stage stage, const QString& work) {
            return m_compiler.build(stage, {work}, {}).problem;
        };
        QCOMPARE(problemOf(Stage::Baskets, arrayStack).summary, "Baskets.java is missing.");
        const Outcome unfinished = problemOf(
            Stage::Baskets,
            workOf(modelBaskets, {{"public class Baskets {", "public class Baskets { int"}}));
        VERIFY_CONTAINS(unfinished.summary, "Baskets.java does not compile");
        QVERIFY(unfinished.place.startsWith("Baskets.java:"));
        writeWork(m_folder.filePath("two/old"), arrayStack);
        writeWork(m_folder.filePath("two/new"), listStack);
        VERIFY_CONTAINS(problemOf(Stage::Stack, m_folder.filePath("two")).summary,
                        "differing versions");
    }
};

PLAYBENCH_TEST(StagesTest)

} // namespace playbench::test

#include "StagesTest.moc"
