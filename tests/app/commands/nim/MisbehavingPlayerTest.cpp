#include "tests/support/Players.h"
#include "tests/support/System.h"

namespace playbench::test {

class MisbehavingPlayerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const QByteArray& script) const {
        return writeFile(m_folder.filePath("player.py"), script);
    }

    /// The time for a move is short only where a deadline is to be missed.
    static QJsonObject play(const QString& player, const QString& reason = {},
                            const QString& flags = "--games 200") {
        const QString moveTime = reason == "missed_deadline" ? "400" : "20000";
        const QStringList arguments{"gauntlet",  "--left", player,        "--seed", "3",
                                    "--threads", "1",      "--move-time", moveTime, "--json"};
        return runPlaybench(arguments + flags.split(' ')).json()["left"].toObject();
    }

    static QString notes(const QJsonObject& side) {
        return QJsonDocument(side["notes"].toArray()).toJson();
    }

private slots:
    void cleanup() { QCOMPARE(processesMentioning(m_folder.path()), 0); }

    void oneThatNeverAnswersIsGivenUp_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("shown");
        QTest::newRow("never reads") << QByteArray("import time; time.sleep(600)")
                                     << "missed_deadline" << "none within 400 ms";
        QTest::newRow("forgets to flush")
            << QByteArray("import sys\nfor line in sys.stdin: print(1)") << "missed_deadline"
            << "Flush";
        QTest::newRow("exits at once")
            << QByteArray("raise SystemExit('no luck')") << "crash" << "no luck";
        QTest::newRow("exits at each tower")
            << QByteArray("input()\nraise SystemExit('no luck')") << "crash" << "no luck";
        QTest::newRow("prints debugging text")
            << pythonPlayer("say('thinking')") << "bad_output" << "to standard error";
        QTest::newRow("floods lines")
            << QByteArray("while True: print('1\\n' * 9999)") << "bad_output" << "adds lines";
        QTest::newRow("floods one line")
            << QByteArray("while True: print('1' * 9999, end='')") << "bad_output" << "64 KiB";
        // Wine refuses no memory, so there it is the referee that ends the program.
        QTest::newRow("eats memory")
            << QByteArray("a = [input()]\nwhile True: a.append(bytes(10**8))") << "crash"
            << (isOnWindows ? "over 1024 MiB of memory" : "MemoryError");
    }

    void oneThatNeverAnswersIsGivenUp() {
        QFETCH(QByteArray, script);
        QFETCH(QString, reason);
        QFETCH(QString, shown);
        const QJsonObject left = play(pythonCommand(write(script)), reason);
        VERIFY_CONTAINS(QJsonDocument(left).toJson(), shown);
        QCOMPARE(left["given_up"], true);
        QCOMPARE(left["forfeits"], 200);
        QCOMPARE(left["forfeit_reasons"][reason], 1);
        QCOMPARE(left["restarts"].toInt(), 1);
    }

    void oneThatFillsItsMemoryIsNotCalledSlow() {
        SKIP_ON("posix", "It cannot measure memory.");
        // It stops short of the cap, so the deadline comes first on any computer.
        const QString player =
            write(pythonPlayer("if piles == [1]: hoard = b'x' * (200 << 20); time.sleep(600)"));
        const QJsonObject audit =
            runPlaybench({"audit", player, "--piles", "1", "--max-size", "2", "--json"}).json();
        QCOMPARE(audit["forfeit_reasons"]["missed_deadline"], 0);
        VERIFY_CONTAINS(audit["evidence"][0]["answer"].toString(), "out of memory");
    }

    void theBlameFallsOnTheRightTower_data() {
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("note");
        QTest::newRow("answers late") << QByteArray("time.sleep(20)") << "missed_deadline" << "";
        QTest::newRow("exits midway") << QByteArray("os._exit(3)") << "crash" << "";
        QTest::newRow("prints text") << QByteArray("say('hm')") << "bad_output" << "standard error";
        QTest::newRow("skips an answer")
            << QByteArray("continue") << "missed_deadline" << "skips lines";
        QTest::newRow("adds an answer") << QByteArray("say(top)") << "bad_output" << "adds lines";
        QTest::newRow("takes too many") << QByteArray("top = 10**30") << "illegal_move" << "";
        QTest::newRow("reports an exception") << QByteArray("top = '! oops'") << "exception" << "";
    }

    /// The fault is on one tower, which comes up in a few games among many in flight.
    void theBlameFallsOnTheRightTower() {
        QFETCH(QByteArray, fault);
        QFETCH(QString, reason);
        QFETCH(QString, note);
        const QString trigger = "if piles == [9, 9]: ";
        // Each batch costs a player that adds lines a process, so that one gets fewer batches.
        const QString games = note == "adds lines" ? "--games 200 --piles 2" : "--games 600";
        const QJsonObject honest =
            play(write(pythonPlayer(trigger.toUtf8() + "top = 0")), {}, games);
        QVERIFY(honest["forfeits"].toInt() > 0 && honest["forfeits"].toInt() < 8);

        const QJsonObject left = play(write(pythonPlayer(trigger.toUtf8() + fault)), reason, games);
        QCOMPARE(left["given_up"], false);
        QCOMPARE(left["wins"], honest["wins"]);
        QCOMPARE(left["forfeit_reasons"][reason], honest["forfeits"]);
        for (const auto evidence : left["evidence"].toArray()) {
            QCOMPARE(evidence.toObject()["tower"], "9 9");
        }
        VERIFY_CONTAINS(notes(left), note);
    }

    void aFaultThatDoesNotShowAgainCostsNoGame() {
        const QJsonObject left = play(write(pythonPlayer("if asked == 300: sys.exit()")));
        QCOMPARE(left["forfeits"], 0);
        QCOMPARE(left["wins"], play("take-all")["wins"]);
        VERIFY_CONTAINS(notes(left), "exited with status 0");
    }

    void theEvidenceIsOfItsOwnTower() {
        const QJsonValue evidence =
            play(write(pythonPlayer("say('at ' + line.strip())")))["evidence"].toArray().first();
        QCOMPARE(evidence["answer"].toString(), "'at " + evidence["tower"].toString() + "'");
    }

    void oneBadTowerDoesNotEndAnAudit() {
        const QJsonObject json =
            runPlaybench({"audit", write(pythonPlayer("if piles == [1]: sys.exit()")), "--piles",
                          "2", "--threads", "1", "--json"})
                .json();
        QCOMPARE(json["towers"], 90);
        QCOMPARE(json["illegal"], 1);
    }

    void anAuditOfAPlayerThatAddsLinesIsNotExact() {
        const QString player =
            write(pythonPlayer("say(1)\nif piles == [3, 2]: time.sleep(0.01); say(1)\ncontinue"));
        QCOMPARE(runPlaybench({"audit", player, "--piles", "2", "--json"}).json()["exact"], false);
    }

    void itIsGivenUpAtTheTwentiethRestart() {
        const QJsonObject left = play(write(pythonPlayer("if top == 9: sys.exit()")));
        QCOMPARE(left["restarts"], 20);
        QCOMPARE(left["forfeit_reasons"]["crash"], 10);
        VERIFY_CONTAINS(notes(left), "given up after 20 restarts");
    }

    void illegalMovesAreAllCountedAndTwentyKept() {
        const QJsonObject left =
            play(write(pythonPlayer("print('why', top, file=sys.stderr)\ntop += 1")));
        QCOMPARE(left["forfeit_reasons"]["illegal_move"], 200);
        QCOMPARE(left["restarts"], 0);
        QCOMPARE(left["evidence"].toArray().size(), 20);
        VERIFY_CONTAINS(left["evidence"][0]["stderr"].toString(), "why");
    }

    void aFloodOfStandardErrorDoesNoHarm() {
        const QJsonObject left = play(write(pythonPlayer("sys.stderr.write('x' * 200000)")));
        QCOMPARE(left["wins"], play("take-all")["wins"]);
    }

    void noProcessOutlivesTheReferee() {
        SKIP_ON("posix", "It cannot follow a process that leaves its group.");
        const QString player = write(pythonPlayer(
            "if asked == 1: import subprocess; subprocess.Popen([sys.executable, '-c', "
            "'import sys, time; open(sys.argv[1], \"w\").close(); time.sleep(600)', __file__ + "
            "'.left'], "
            "stdin=subprocess.DEVNULL, start_new_session=True)"));
        QCOMPARE(play(player)["forfeits"], 0);
        QCOMPARE(processesMentioning(player), 0);
        for (const bool isPolite : {true, false}) {
            QFile::remove(player + ".left");
            const auto referee =
                startPlaybench({"gauntlet", "--left", player, "--games", "1000000000"});
            WAIT_UNTIL(QFile::exists(player + ".left"));
            isPolite ? interrupt(*referee) : referee->kill();
            finish(*referee);
            QTRY_COMPARE(processesMentioning(player), 0);
        }
    }
};

PLAYBENCH_TEST(MisbehavingPlayerTest)

} // namespace playbench::test

#include "MisbehavingPlayerTest.moc"
