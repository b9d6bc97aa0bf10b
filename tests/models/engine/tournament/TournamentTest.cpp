#include "models/engine/tournament/Honours.h"
#include "models/engine/tournament/Rounds.h"
#include "models/tournament/TournamentSchedule.h"
#include "rules/nim/Rotisserie.h"
#include "tests/support/Leapfrog.h"
#include "tests/support/Players.h"
#include "tests/support/Program.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace playbench::test {

class TournamentTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    JobControl m_control;

    static TournamentResult play(const QStringList& players, const TournamentSettings& settings) {
        std::vector<Entry> entries;
        for (const QString& player : players) {
            entries.push_back(entryFor(player));
        }
        const auto job = startTournament(entries, settings);
        job->waitFor(std::chrono::minutes(5));
        if (job->failure()) {
            std::rethrow_exception(job->failure());
        }
        return job->snapshot();
    }

    /// Each step's names, in order of the alphabet.
    QStringList podiumOf(const QStringList& players, const TournamentSettings& settings,
                         std::size_t size = 4) const {
        const TournamentResult league = play(players, settings);
        QStringList steps;
        for (const Playoff::Seat& seat : playPlayoff(league, settings, size, m_control).podium) {
            QStringList names;
            for (const std::size_t entry : seat) {
                names << QFileInfo(players.at(static_cast<qsizetype>(entry))).fileName();
            }
            names.sort();
            steps << names.join(' ');
        }
        return steps;
    }

    QString script(const QString& name, const QByteArray& body) const {
        return writeFile(m_folder.filePath(name), pythonPlayer(body));
    }

private slots:
    void aSeedGivesTheStandingsThatItAlwaysHasWithOrWithoutAPlayoff() {
        const QString line =
            "tournament perfect leave-one noisy-10 take-all random --seed 1 --json";
        const QJsonValue standings = runLine(line).json()["standings"];
        QList<int> wins;
        for (const QJsonValue row : standings.toArray()) {
            wins << row["wins"].toInt();
        }
        QCOMPARE(wins, (QList{3227, 2746, 2714, 976, 337}));
        const QJsonObject json = runLine(line + " --playoff 4").json();
        QCOMPARE(json["standings"], standings);
        QCOMPARE(json["playoff"]["podium"][0]["names"], QJsonArray{"perfect"});
        QCOMPARE(json["playoff"]["piles"], 30);
        QCOMPARE(json["playoff"]["matches"].toArray().size(), 4);
        VERIFY_CONTAINS(runLine(line + " --playoff 5").err, "4 or 8");
    }

    void everyPairMeetsInExactlyOneRound() {
        for (std::size_t entries = 1; entries < 14; ++entries) {
            TournamentResult league{{entries, "a"}, {}};
            league.names.emplace(league.names.begin() + 1); // one that is left out
            std::set<Pairing> met;
            for (const LeagueRound& round : roundsOf(league)) {
                std::set<std::size_t> busy{1};
                QCOMPARE(round.size(), entries / 2);
                for (const auto [a, b] : round) {
                    QVERIFY(busy.insert(a).second && busy.insert(b).second &&
                            met.insert({std::min(a, b), std::max(a, b)}).second);
                }
            }
            QCOMPARE(met.size(), entries * (entries - 1) / 2);
        }
    }

    void equalPlayersShareTheirPlaceInWhateverOrderTheyAreEntered() {
        QStringList players{"perfect", "noisy-20", "take-one", "perfect", "noisy-20",
                            "random",  "perfect",  "take-all", "perfect", "perfect"};
        Random random(1);
        for (Seed seed = 0; seed < 4; ++seed) {
            random.shuffle(std::span(players));
            const TournamentSettings settings{
                .piles = 4,
                .maxSize = 4,
                .games = 200,
                .seed = seed,
                .programs = {.game = seed < 2 ? &towerRules : &leapfrogRules}};
            QCOMPARE(podiumOf(players, settings, seed % 2 == 0 ? 4 : 8).mid(0, 2),
                     (QStringList{"perfect perfect perfect perfect perfect", "noisy-20 noisy-20"}));
        }
        QCOMPARE(podiumOf({"take-one"}, {}), QStringList{"take-one"});
    }

    void harderPositionsPartPlayersThatTieInTheLeague() {
        const QString shallow = script(
            "shallow.py", "ones = next((i for i, p in enumerate(piles[1:]) if p > 1), None)\n"
                          "wins = len(piles) % 2 == 0 if ones is None else ones % 2 == 0\n"
                          "top -= top > 1 and wins and len(piles) < 6");
        const TournamentSettings settings{.piles = 3, .maxSize = 3, .games = 100};
        QVERIFY(play({shallow, "perfect", "random"}, settings).standings().front().tied);
        QCOMPARE(podiumOf({shallow, "perfect", "random"}, settings),
                 (QStringList{"perfect", "shallow.py", "random"}));
    }

    void theLeaguesPositionsPartPlayersThatAreLevelOnTheHardOnes() {
        const TournamentSettings settings{.seed = 3};
        const QString slip =
            script("slip.py", "slips = top == 9 and len(piles) == 2 and 1 < piles[1] < 6\n"
                              "top -= top > 1 and len(piles) > 1 and not slips");
        const TournamentResult league = play({slip, "leave-one"}, settings);
        QVERIFY(!differClearly(league.wins[0][1], league.wins[1][0]));
        const Playoff::Match final = playPlayoff(league, settings, 4, m_control).matches.back();
        QVERIFY(final.wins()[0] == final.wins()[1] && final.isDecidedByLeague);
        QCOMPARE(final.winners(), Playoff::Seat{1});
    }

    void luckNeverDecidesAMatch() {
        const auto gamesWonTwice = [](int byLeft, int byRight) {
            PairGames games(1000);
            for (int game = 0; game < 1000; ++game) {
                games[game].winner = game < 2 * byLeft               ? Side::Left
                                     : game < 2 * (byLeft + byRight) ? Side::Right
                                                                     : static_cast<Side>(game % 2);
            }
            return games;
        };
        QVERIFY(!clearWinnerOf(gamesWonTwice(0, 0)) && !clearWinnerOf(gamesWonTwice(135, 115)));
        QVERIFY(clearWinnerOf(gamesWonTwice(7, 0)) == Side::Left &&
                clearWinnerOf(gamesWonTwice(100, 150)) == Side::Right);
    }

    void aPairingGivesTheVeryGamesThatWereCounted() {
        const QString dice = script("dice.py", "top = 1 + os.urandom(1)[0] % top");
        const TournamentResult league =
            play({dice, "noisy-30", "leave-one", script("slips.py", "top += top == 3")},
                 {.piles = 3,
                  .maxSize = 4,
                  .games = 300,
                  .programs = {.game = &rotisserieRules},
                  .isForAudience = true});
        for (std::size_t a = 0; a < 4; ++a) {
            std::uint64_t blunders = 0;
            for (std::size_t b = 0; b < 4; ++b) {
                const PairGames games = a == b ? PairGames() : league.gamesOf(a, b, m_control);
                QVERIFY(winsIn(games, games.size()) ==
                        (std::array{league.wins[a][b], league.wins[b][a]}));
                for (const ReviewedGame& record : games) {
                    NimGame game(record.tower, record.starter);
                    for (const Sticks take : record.moves) {
                        game.play(take);
                    }
                    QVERIFY(game.winner() == record.winner &&
                            game.isOver() == (record.ending == Ending::NoMoveLeft));
                    blunders += record.counts.blunders[0];
                }
            }
            QCOMPARE(blunders, league.moveStats[a].blunders);
        }
    }

    void anEntrantThatBreaksDownForfeitsAndTheRestGoOn() {
        const QStringList players{script("crashes.py", "if len(piles) > 8: sys.exit(3)"),
                                  script("hangs.py", "if len(piles) > 8: time.sleep(60)"),
                                  script("floods.py", "while len(piles) > 8: say('x' * 999)"),
                                  "random"};
        const TournamentSettings settings{
            .piles = 3, .maxSize = 3, .games = 100, .programs = {.moveTime = 50}};
        const TournamentResult league = play(players, settings);
        QVERIFY(league.givenUp.empty());
        QCOMPARE(podiumOf(players, settings).front(), "random");
    }

    void anHonourIsGivenOnlyWhereTheNumbersSupportIt() {
        const NameOf nameOf = [](std::size_t entry) {
            return QString(QChar('A' + static_cast<int>(entry)));
        };
        QVERIFY(honoursOf(play({"perfect", "perfect", "perfect"}, {}), nameOf).empty());
        TournamentResult league{.names = {"A", "B", "C"},
                                .wins = {{0, 900, 400}, {100, 0, 990}, {600, 10, 0}},
                                .moveStats = {{1000, 20, 0}, {1000, 10, 0}, {1000, 0, 5}}};
        QStringList texts;
        for (const auto& [title, text] : honoursOf(league, nameOf)) {
            texts << title + ": " + text;
        }
        QVERIFY(
            texts.contains("Biggest upset: C beat A, who finished 2 places higher, by 600 to 400"));
        QVERIFY(texts.contains("Fewest blunders: B, in 1.0% of the moves"));
        league.wins = {{0, 900, 490}, {100, 0, 990}, {510, 10, 0}};
        QCOMPARE(std::ranges::count(honoursOf(league, nameOf), "Biggest upset", &Honour::title), 0);
    }

    void theEveningLastsAsLongAsTheHostSaysAndShowsEveryRound() {
        const TournamentResult league = play({"perfect", "random", "take-all"}, {.games = 100});
        const Playoff playoff = playPlayoff(league, {}, 4, m_control);
        for (const std::size_t entrants : {2, 7, 40, 200, 1000}) {
            for (const std::chrono::milliseconds length :
                 {std::chrono::minutes(1), std::chrono::minutes(45)}) {
                std::chrono::milliseconds total{0};
                std::size_t shown = 0;
                for (const TournamentStep& step :
                     planEvening(entrants, entrants - 1, playoff, length)) {
                    total += step.time;
                    if (step.part == TournamentStep::Part::League) {
                        QVERIFY(step.first == std::exchange(shown, step.end) &&
                                step.end > step.first && step.time >= std::chrono::seconds(4));
                    }
                }
                QCOMPARE(shown, entrants - 1);
                VERIFY_NEAR(static_cast<double>(total.count()), static_cast<double>(length.count()),
                            1000);
            }
        }
    }
};

PLAYBENCH_TEST(TournamentTest)

} // namespace playbench::test

#include "TournamentTest.moc"
