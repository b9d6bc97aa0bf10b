#include "models/engine/nim/gauntlet/Gauntlet.h"
#include "models/engine/text/RulesText.h"
#include "tests/support/GameTree.h"
#include "tests/support/Players.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace playbench::test {

class ExplainTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QJsonObject countsOf(const QJsonValue& side) {
        return {{"blunders", side["blunders"]},
                {"given_away", side["given_away"]},
                {"lost_from_the_deal", side["lost_from_the_deal"]}};
    }

private slots:
    void theCountsAreThoseOfAGameTreeSearch() {
        constexpr std::uint64_t games = 300;
        GameTree tree;
        Seed seed = 0;
        for (const BuiltInPlayer& left : builtInPlayers()) {
            for (const BuiltInPlayer& right : builtInPlayers()) {
                ++seed;
                const PositionBuilder builder(1 + seed % 7, 1 + seed % 5);
                std::array<std::array<std::uint64_t, 3>, 2> expected{};
                std::array<std::optional<NimRecord>, 2> shortest;
                const GauntletSettings settings{
                    .players = {qString(toText(left)), qString(toText(right))},
                    .piles = builder.piles(),
                    .maxSize = 1 + seed % 5,
                    .games = games,
                    .seed = seed,
                    .explain = true};
                const auto job = startGauntlet(settings);
                QVERIFY(job->waitFor(std::chrono::minutes(2)));
                const GauntletResult result = job->snapshot();
                for (std::uint64_t number = 0; number < games; ++number) {
                    const NimRecord game = *result.findGame(number, SearchDirection::Later, {});
                    const GameTree::Judged judged = tree.judge(game);
                    const std::size_t loser = indexOf(otherSide(game.winner));
                    expected[0][0] += judged.blunders[0];
                    expected[1][0] += judged.blunders[1];
                    ++expected.at(loser).at(judged.hadAWin.at(loser) ? 1 : 2);
                    if (judged.hadAWin.at(loser) &&
                        (!shortest.at(loser) || game.moveCount < shortest.at(loser)->moveCount)) {
                        shortest.at(loser) = game;
                    }
                    QCOMPARE(result.firstKinds.at(number), loser == 1 ? GameKind::Won
                                                           : judged.hadAWin[0]
                                                               ? GameKind::GivenAway
                                                               : GameKind::LostFromTheDeal);
                }
                for (const Side side : {Side::Left, Side::Right}) {
                    const Explanation& found = result.explanation;
                    QCOMPARE(
                        (std::array{found.blunders(side), found.games(side, GameKind::GivenAway),
                                    found.games(side, GameKind::LostFromTheDeal)}),
                        expected.at(indexOf(side)));
                    const auto& game = shortest.at(indexOf(side));
                    QCOMPARE(found.shortestGivenAway(side),
                             game ? std::optional(game->number) : std::nullopt);
                }
            }
        }
    }

    void itAddsKeysAndChangesNoResult() {
        const QString line = "gauntlet --left take-all --games 50001 --seed 3 --json";
        QJsonObject explained = runLine(line + " --explain --threads 3").json();
        QCOMPARE(runLine(line + " --explain --threads 1").json(), explained);
        for (const auto& [side, other] : {std::pair{"left", "right"}, {"right", "left"}}) {
            QJsonObject counts = explained[side].toObject();
            QVERIFY(counts.take("blunders").toInteger() >= counts["given_away"].toInteger());
            QCOMPARE(counts.take("given_away").toInteger() +
                         counts.take("lost_from_the_deal").toInteger(),
                     explained[other].toObject()["wins"].toInteger());
            explained[side] = counts;
        }
        QCOMPARE(explained, runLine(line).json());
    }

    void itSaysTheSameInWordsAndInCsv() {
        const QString line = "gauntlet --seed 3 --explain";
        const QJsonObject json = runLine(line + " --json").json();
        const qint64 losses = json["right"]["wins"].toInteger();
        VERIFY_CONTAINS(runLine(line).out,
                        QString("Left made 0 blunders, and had %1 losses, all lost from the deal.")
                            .arg(losses));
        const QStringList rows = runLine(line + " --csv -").out.split("\r\n");
        QVERIFY(rows[0].endsWith(",points,left_blunders,left_given_away,left_lost_from_the_deal,"
                                 "right_blunders,right_given_away,right_lost_from_the_deal"));
        QCOMPARE(rows[1].section(',', 16, 16).toLongLong(), losses);
    }

    void anOutsidePlayerIsJudgedAsItsBuiltInTwin() {
        const QString twin = writeFile(m_folder.filePath("all.py"), pythonPlayer());
        const QString flags = " --games 3000 --seed 5 --explain --json";
        const QJsonObject outside = runLine("gauntlet --left " + twin + flags).json();
        const QJsonObject builtIn = runLine("gauntlet --left take-all" + flags).json();
        QCOMPARE(countsOf(outside["left"]), countsOf(builtIn["left"]));
        QCOMPARE(countsOf(outside["right"]), countsOf(builtIn["right"]));
    }

    void forfeitsMakeUpTheRestOfTheLosses() {
        const QString player =
            writeFile(m_folder.filePath("greedy.py"), pythonPlayer("if top == 4: top = 5"));
        const QJsonObject json =
            runLine("gauntlet --left " + player + " --games 2000 --seed 5 --explain --json").json();
        const QJsonValue left = json["left"];
        QVERIFY(left["forfeits"].toInteger() > 100 && left["given_away"].toInteger() > 100);
        QCOMPARE(left["given_away"].toInteger() + left["lost_from_the_deal"].toInteger() +
                     left["forfeits"].toInteger(),
                 json["right"]["wins"].toInteger());
    }
};

PLAYBENCH_TEST(ExplainTest)

} // namespace playbench::test

#include "ExplainTest.moc"
