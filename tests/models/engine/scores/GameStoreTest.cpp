#include "models/scores/ScoreText.h"
#include "tests/support/Stores.h"
#include "tests/support/System.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTimeZone>

#include <thread>

namespace playbench::test {

class GameStoreTest : public QObject {
    Q_OBJECT

    using Access = StoreConnection::Access;
    using BalloonScores = std::vector<BalloonScore>;

    static QDateTime noon() { return {QDate(2024, 10, 31), QTime(12, 0), QTimeZone::utc()}; }
    static BalloonScore popped(int score) { return {noon(), score, score + 2}; }

    static UnfinishedGame unfinished(Seed seed) {
        const Forneymon odd("Burnymon", "\"'); DROP TABLE é");
        return {"alone", seed, {odd, Dampymon("Bo"), odd, Dampymon("Bo")}, {0, 1, 2}};
    }

    /// As another program would, with none of our checks.
    static void runSql(const QString& path, const QStringList& statements) {
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "other");
            database.setDatabaseName(path);
            QVERIFY(database.open());
            for (const QString& statement : statements) {
                QVERIFY2(QSqlQuery(database).exec(statement), qUtf8Printable(statement));
            }
        }
        QSqlDatabase::removeDatabase("other");
    }

    /// Version 1 as it was released. Every later release must read this.
    static void writeVersion1(const QString& path) {
        runSql(path,
               {R"(CREATE TABLE balloon_scores (id INTEGER PRIMARY KEY, finished TEXT,
                   score INTEGER, presses INTEGER))",
                R"(CREATE TABLE memory_scores (id INTEGER PRIMARY KEY, finished TEXT, pairs INTEGER,
                   turns INTEGER, turns_on_seen_cards INTEGER, seed INTEGER))",
                R"(CREATE TABLE unfinished_games (id TEXT PRIMARY KEY, saved TEXT, game TEXT,
                   set_aside INTEGER DEFAULT 0))",
                "INSERT INTO balloon_scores VALUES (1, '2024-10-31T12:00:00.000Z', 40, 42)",
                "INSERT INTO memory_scores VALUES (1, '2024-10-31T12:00:00.000Z', 6, 11, 2, 77)",
                R"(INSERT INTO unfinished_games VALUES ('x', '2024-10-31T12:00:00.000Z',
                   '{"players":"sharp","seed":5,"cards":[["Burnymon","Bo"]],"flips":[0]}', 0))",
                "PRAGMA user_version = 1"});
    }

    static std::optional<GameSlot> resumeInto(GameStore& store, UnfinishedGame& game) {
        return store.resume([&game](const UnfinishedGame& found) { game = found; });
    }

private slots:
    void scoresAndGamesOutlastTheProgram() {
        TemporaryStore first;
        const MemoryScore game{noon(), 6, 11, 2, maxSeed};
        first.store.add(popped(40));
        first.store.add(game);
        GameSlot slot;
        first.store.saveGame(slot, unfinished(1));
        first.store.saveGame(slot, unfinished(maxSeed));
        slot = {};

        GameStore second(first.path);
        QVERIFY(second.scores<BalloonScore>() == BalloonScores{popped(40)});
        QVERIFY(second.scores<MemoryScore>() == std::vector{game});
        UnfinishedGame resumed;
        auto held = resumeInto(second, resumed);
        QVERIFY(held && resumed == unfinished(maxSeed));
        second.deleteGame(*held);
        QVERIFY(!resumeInto(second, resumed));
        QCOMPARE(first.store.takeNotice() + second.takeNotice(), "");
    }

    void twoWindowsWritingAtOnceLoseNoScore() {
        TemporaryStore shared;
        const auto play = [&shared](int score) {
            GameStore window(shared.path);
            for (int game = 0; game < 20; ++game) {
                window.add(popped(score));
            }
        };
        std::thread other(play, 1);
        play(2);
        other.join();
        const BalloonScores scores = shared.store.scores<BalloonScore>();
        QCOMPARE(std::ranges::count(scores, 1, &BalloonScore::score), 20);
        QCOMPARE(std::ranges::count(scores, 2, &BalloonScore::score), 20);
    }

    void eachWindowKeepsItsOwnUnfinishedGame() {
        TemporaryStore one;
        GameStore other(one.path);
        GameSlot first;
        GameSlot second;
        UnfinishedGame resumed;
        one.store.saveGame(first, unfinished(1));
        QVERIFY(!resumeInto(other, resumed));
        other.saveGame(second, unfinished(2));
        first = {};
        second = {};
        const auto newest = resumeInto(other, resumed);
        QCOMPARE(resumed.seed, 2U);
        QVERIFY(resumeInto(one.store, resumed));
        QCOMPARE(resumed.seed, 1U);
    }

    void aDamagedFileIsSetAsideWhole_data() {
        QTest::addColumn<QString>("damage");
        for (const char* damage : {"header", "page", "cut short", "table", "foreign"}) {
            QTest::newRow(damage) << damage;
        }
    }

    void aDamagedFileIsSetAsideWhole() {
        QFETCH(QString, damage);
        TemporaryStore broken;
        writeVersion1(broken.path);
        if (damage == "cut short") {
            QVERIFY(QFile::resize(broken.path, 5000));
        } else if (damage == "table") {
            runSql(broken.path, {"DROP TABLE balloon_scores"});
        } else if (damage == "foreign") {
            runSql(broken.path, {"PRAGMA user_version = 0"});
        } else {
            patchFile(broken.path, damage == "header" ? 0 : 8192, QByteArray(200, 'x'));
        }
        const QByteArray before = readFile(broken.path);
        patchFile(broken.path + ".damaged-1", 0, "an earlier one");

        broken.store.add(popped(3));
        VERIFY_CONTAINS(broken.store.takeNotice(), "kept as " + broken.path + ".damaged-2");
        QVERIFY(GameStore(broken.path).scores<BalloonScore>() == BalloonScores{popped(3)});
        QVERIFY(readFile(broken.path + ".damaged-2") == before);
        QCOMPARE(readFile(broken.path + ".damaged-1"), "an earlier one");
        broken.store.add(popped(4));
        QCOMPARE(broken.store.takeNotice(), "");
    }

    void aNewerStoreIsLeftAlone() {
        TemporaryStore newer;
        runSql(newer.path, {"CREATE TABLE things (thing)", "PRAGMA user_version = 99"});
        const QByteArray before = readFile(newer.path);
        newer.store.add(popped(3));
        VERIFY_CONTAINS(newer.store.takeNotice(), "newer version");
        GameSlot slot;
        newer.store.saveGame(slot, unfinished(1));
        QVERIFY(newer.store.scores<BalloonScore>() == BalloonScores{popped(3)});
        QCOMPARE(newer.store.takeNotice(), "");
        QVERIFY(readFile(newer.path) == before);
        QCOMPARE(QDir(newer.folder.path()).entryList(QDir::Files), QStringList{"games.sqlite"});
    }

    void aReadOnlyStoreIsReadAndCaughtUpLater() {
        TemporaryStore stuck;
        stuck.store.add(popped(1));
        setStoreReadOnly(stuck.path, true);
        GameStore store(stuck.path);
        store.add(popped(2));
        VERIFY_CONTAINS(store.takeNotice(), "read-only");
        store.add(popped(3));
        QCOMPARE(store.takeNotice(), "");
        store.clearScores<BalloonScore>();
        QCOMPARE(store.takeNotice(), "The scores were not cleared: it is read-only.");
        QCOMPARE(store.scores<BalloonScore>().size(), 3U);

        setStoreReadOnly(stuck.path, false);
        QCOMPARE(store.scores<BalloonScore>().size(), 3U);
        QVERIFY(stuck.store.scores<BalloonScore>() ==
                (BalloonScores{popped(1), popped(2), popped(3)}));
    }

    void aFullDiskLosesNothing() {
        SKIP_ON("windows", "It needs a DiskFault.");
        TemporaryStore full;
        full.store.add(popped(1));
        const auto addWithNoRoom = [&](int score) {
            const DiskFault mishap(DiskFault::Kind::FullDisk, 0);
            full.store.add(popped(score));
            return full.store.scores<BalloonScore>().size();
        };
        QCOMPARE(addWithNoRoom(2), 2U);
        VERIFY_CONTAINS(full.store.takeNotice(), "cannot be saved");
        full.store.add(popped(3));
        QCOMPARE(GameStore(full.path).scores<BalloonScore>().size(), 3U);

        addWithNoRoom(4);
        VERIFY_CONTAINS(full.store.takeNotice(), "cannot be saved"); // a new spell of trouble
    }

    void aFolderThatCannotBeMadeIsNamed() {
        TemporaryStore blocked;
        patchFile(blocked.path, 0, "a file");
        GameStore store(blocked.path + "/games.sqlite");
        store.add(popped(1));
        VERIFY_CONTAINS(store.takeNotice(), "its folder cannot be made");
        QCOMPARE(store.scores<BalloonScore>().size(), 1U);
    }

    void version1StillOpens() {
        TemporaryStore old;
        writeVersion1(old.path);
        QVERIFY(old.store.scores<BalloonScore>() == BalloonScores{popped(40)});
        QVERIFY(old.store.scores<MemoryScore>() ==
                std::vector{(MemoryScore{noon(), 6, 11, 2, 77})});
        UnfinishedGame game;
        QVERIFY(resumeInto(old.store, game));
        QVERIFY(game == (UnfinishedGame{"sharp", 5, {Burnymon("Bo")}, {0}}));
    }

    void anEmptyFileGetsAllItsTablesOrNone() {
        TemporaryStore empty;
        const QStringList faulty = gameSchema() + QStringList{"ALTER TABLE missing ADD COLUMN x"};
        QVERIFY_THROWS_EXCEPTION(StoreError, StoreConnection(empty.path, faulty, Access::Read));
        QCOMPARE(QFile(empty.path).size(), 0);

        StoreConnection(empty.path, gameSchema(), Access::Read).commit();
        const StoreConnection store(empty.path, gameSchema(), Access::Read);
        QCOMPARE(store.run("SELECT name FROM sqlite_master WHERE type = 'table'").size(), 3U);
        QCOMPARE(store.run("PRAGMA user_version").at(0).at(0).toInt(), 1);
    }

    void anUnreadableGameIsToldOfOnceAndKept() {
        TemporaryStore old;
        writeVersion1(old.path);
        runSql(old.path, {"UPDATE unfinished_games SET game = '{'"});
        UnfinishedGame game;
        QVERIFY(!resumeInto(old.store, game));
        VERIFY_CONTAINS(old.store.takeNotice(), "Its cards or its flips are missing.");
        QVERIFY(!resumeInto(old.store, game));
        QCOMPARE(old.store.takeNotice(), "");
        const StoreConnection store(old.path, gameSchema(), Access::Read);
        QCOMPARE(store.run("SELECT game FROM unfinished_games").size(), 1U);
    }

    void clearingOneGameLeavesTheOther() {
        TemporaryStore old;
        writeVersion1(old.path);
        old.store.clearScores<BalloonScore>();
        QVERIFY(GameStore(old.path).scores<BalloonScore>().empty());
        QCOMPARE(scoresCsv(old.store.scores<MemoryScore>()),
                 "finished,pairs,turns,par,turns_on_seen_cards,seed\r\n"
                 "2024-10-31T12:00:00Z,6,11,9.16,2,77\r\n");
    }

    void theTenBestKeepTheEarlierOfATie() {
        BalloonScores scores;
        for (int game = 0; game < 30; ++game) {
            scores.push_back({noon(), game % 15, 100 + game});
        }
        const BalloonScores best = tenBest(scores);
        QCOMPARE(best.size(), 10U);
        QCOMPARE(best[0].presses, 114);
        QCOMPARE(best[1].presses, 129);
        QCOMPARE(best[9].score, 10);
    }

    void aMomentIsAsShortAsCanBe() {
        const QDateTime moment(QDate(2024, 10, 31), QTime(14, 5));
        QCOMPARE(whenText(moment, {2024, 10, 31}), "14:05");
        QCOMPARE(whenText(moment, {2024, 12, 1}), "31 Oct");
        QCOMPARE(whenText(moment, {2025, 1, 1}), "Oct 2024");
    }
};

PLAYBENCH_TEST(GameStoreTest)

} // namespace playbench::test

#include "GameStoreTest.moc"
