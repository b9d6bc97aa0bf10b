#include "models/support/SettingsStore.h"
#include "tests/support/Program.h"
#include "tests/support/System.h"
#include "tests/support/Towns.h"
#include "views/town/TownPage.h"
#include "views/town/edit/ScriptEditor.h"

#include <QComboBox>
#include <QSemaphore>
#include <QThread>

namespace playbench::test {

/// The Town page with what lies outside the window: files, commands and remembered settings.
class TownFilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TownPage> m_page;
    QTemporaryDir m_folder;

    void restart() {
        m_page.reset();
        m_page = std::make_unique<TownPage>();
        present(*m_page);
    }

    QString shown() const {
        settle(m_page->model());
        return shownText(*m_page);
    }

    QString title() const {
        settle(m_page->model());
        return named<QComboBox>(*m_page, "Town").currentText();
    }

    QString whyNoCommand() const {
        settle(m_page->model());
        return refusal([this] { m_page->command(); });
    }

    QString roster() const {
        return writeFile(
            m_folder.filePath("Zoë's $class.csv"),
            "name,basket,preference\nA,1 orange,same-fruit\nB,2 red apples,same-fruit\n"
            "C,3 green apples,golden-primes\nD,5 oranges,golden-primes\n");
    }

    /// Plays three more rounds, and has the command write what the page exports.
    void compareWithCommand() const {
        for (int round = 0; round < 3; ++round) {
            trigger(*m_page, "Next round");
        }
        settle(m_page->model());
        m_page->document().exportRoster(m_folder.filePath("page.csv"));
        settle(m_page->model());
        QCOMPARE(runInShell(m_page->command() + " --csv -").out.toUtf8(),
                 readFile(m_folder.filePath("page.csv")));
        QCOMPARE(runInShell(m_page->command() + " --json").json()["swaps"].toInteger(),
                 static_cast<qint64>(m_page->model().simulation().counts().swaps));
    }

    void addEndlessTask() const {
        m_page->model().tasks()->add([] {
            return [](const JobControl& control) {
                while (control.shouldContinue()) {
                    QThread::msleep(1);
                }
                return [] {};
            };
        });
    }

    void mendScript() const {
        auto& editor = named<ScriptEditor>(*m_page, "Script");
        QTest::keySequence(&editor, QKeySequence::SelectAll);
        QTest::keyClicks(&editor, "(a, b) => 'Equal'");
        WAIT_UNTIL(named<QPushButton>(*m_page, "Keep in town").isEnabled());
        click(*m_page, "Keep in town");
    }

private slots:
    void init() { restart(); }
    void cleanup() { m_page.reset(); }

    void aNumberThatMakesANewTownKeepsTheFocus() {
        clickTab(*m_page, "Edit");
        enter(*m_page, "Kids", "12");
        settle(m_page->model());
        QCOMPARE(m_page->focusWidget()->accessibleName(), "Kids");
    }

    void savingTakesInTheCellBeingTypedIn() {
        const QString path = m_folder.filePath("typed.json");
        m_page->document().save(path);
        settle(m_page->model());
        startEditing(*m_page, "Kids");
        auto& table = named<QTableView>(*m_page, "Table of kids");
        table.edit(table.model()->index(0, 0));
        QTest::keyClicks(m_page->focusWidget(), "Zora");
        QTest::keySequence(m_page->focusWidget(), QKeySequence::Save);
        settle(m_page->model());
        VERIFY_CONTAINS(readFile(path), "Zora");
    }

    void nothingIsWrittenOverARosterThatWasRead() {
        const QString path = roster();
        const QByteArray before = readFile(path);
        TownDocument& document = m_page->document();
        for (const auto read : {&TownDocument::open, &TownDocument::importRoster}) {
            for (const auto write :
                 {&TownDocument::exportRoster, &TownDocument::exportHistory, &TownDocument::save}) {
                document.generate(openingTown(1));
                (document.*read)(path);
                (document.*write)(path);
                VERIFY_CONTAINS(shown(), "would replace the roster");
                QCOMPARE(readFile(path), before);
            }
        }
    }

    void stopKeepsTheSavesThatAreWaiting() {
        TownDocument& document = m_page->document();
        document.edit([](TownDraft& draft) { draft.kids.front().name = "Zora"; });
        settle(m_page->model());
        addEndlessTask();
        document.save(m_folder.filePath("kept.json"));
        document.generate(openingTown(2));
        document.exportRoster(m_folder.filePath("kept.csv"));
        document.exportHistory(m_folder.filePath("kept-history.csv"));
        WAIT_UNTIL(shownText(*m_page).contains("Working…"));
        click(*m_page, "Stop");
        settle(m_page->model());
        VERIFY_CONTAINS(readFile(m_folder.filePath("kept.json")), "Zora");
        VERIFY_CONTAINS(readFile(m_folder.filePath("kept.csv")), "Zora");
        VERIFY_CONTAINS(readFile(m_folder.filePath("kept-history.csv")), "round,");
        QVERIFY(!document.isModified());
    }

    void stopLetsASaveThatHasBegunFinish() {
        TaskQueue tasks;
        QSemaphore disk;
        bool saved = false;
        const TaskQueue::Work write = [&](const JobControl& control) {
            while (!control.isStopped() && !disk.tryAcquire(1, 5)) {
            }
            return [&] { saved = true; };
        };
        tasks.add([&write] { return TaskQueue::Work(write); }, TaskQueue::OnStop::Keep);
        tasks.stop();
        disk.release();
        tasks.waitUntilDone();
        QVERIFY(saved);
    }

    void aSaveThatWaitsNeverWritesAnotherTownToTheFile() {
        const QString path = m_folder.filePath("mine.json");
        m_page->document().save(path);
        settle(m_page->model());
        const QByteArray before = readFile(path);
        QSemaphore gate;
        m_page->model().tasks()->add([&gate] {
            return [&gate](const JobControl&) {
                gate.acquire();
                return [] {};
            };
        });
        m_page->document().openSample(sampleTowns().front());
        m_page->document().save(path);
        gate.release();
        VERIFY_CONTAINS(shown(), "no longer this town's file");
        QCOMPARE(readFile(path), before);
    }

    void theCommandRepeatsAGeneratedTown() {
        m_page->openRun({.kids = 30, .houses = 3, .rounds = 7, .seed = 5, .mix = {{2, 40}}});
        compareWithCommand();
        click(*m_page, "Step");
        VERIFY_CONTAINS(whyNoCommand(), "whole rounds");
    }

    void theCommandRepeatsARosterAndASavedTown() {
        m_page->open(identifyFile(roster()));
        settle(m_page->model());
        setTown(*m_page, "Seed", "9");
        compareWithCommand();
        m_page->document().edit([](TownDraft& draft) { draft.addRow(TownRole::House); });
        VERIFY_CONTAINS(whyNoCommand(), "Save the town first");
        m_page->document().save(m_folder.filePath("saved.json"));
        compareWithCommand();
        m_page->document().undo();
        VERIFY_CONTAINS(whyNoCommand(), "Save the town first");
    }

    void anImportedRosterNamesTheTownUntilUndone() {
        m_page->document().openSample(sampleTowns().front());
        m_page->document().importRoster(roster());
        QCOMPARE(title(), "Edited: Zoë's $class.csv");
        QVERIFY(!shown().contains("Every pair refuses"));
        click(*m_page, "Undo");
        QCOMPARE(title(), "Stuck");
        VERIFY_CONTAINS(shown(), "Every pair refuses");
    }

    void aTownWithFailingScriptsOpensToBeFixed() {
        const QJsonObject town{
            {"format", "playbench-town"},
            {"version", 1},
            {"preferences", QJsonArray{QJsonObject{{"name", "one"}, {"script", "(a, b) => oops"}},
                                       QJsonObject{{"name", "two"}, {"script", "(a, b) => 7"}}}},
            {"kids",
             QJsonArray{
                 QJsonObject{{"name", "A"}, {"basket", "1 orange"}, {"preference", "one"}},
                 QJsonObject{{"name", "B"}, {"basket", "2 oranges"}, {"preference", "two"}}}}};
        const QString path = writeFile(m_folder.filePath("bad.json"), QJsonDocument(town).toJson());
        m_page->open(identifyFile(path));
        VERIFY_CONTAINS(shown(), "cannot be played until the script 'one' is fixed");
        WAIT_UNTIL(shown().contains("Line 1 of 'one'"));
        QVERIFY(!named<QPushButton>(*m_page, "Step").isEnabled());
        VERIFY_CONTAINS(whyNoCommand(), "Fix its script");
        m_page->document().save(path);
        trigger(*m_page, "Reset");
        m_page->model().nextRound();
        VERIFY_CONTAINS(shown(), "0 rounds");
        QVERIFY(readFile(path).contains("oops"));

        mendScript();
        VERIFY_CONTAINS(shown(), "the script 'two'");
        mendScript();
        QVERIFY(!shown().contains("cannot be played"));
        m_page->document().save(path);
        compareWithCommand();
        VERIFY_CONTAINS(shown(), "3 rounds, 3 swaps");
    }

    void aStoredShareOfAScriptCostsOnlyTheShare() {
        const SettingsStore settings(
            writeFile(m_folder.filePath("script.ini"),
                      "[halloween]\nkids=30\nhouses=3\nseed=5\nmix=\"mine=40\"\n"));
        restart();
        settle(m_page->model());
        QCOMPARE(m_page->command(), "playbench halloween --kids 30 --houses 3 --rounds 0 --seed 5");
    }

    void theLastTownIsRemembered() {
        const SettingsStore settings(m_folder.filePath("town.ini"));
        m_page->openRun({.kids = 30, .houses = 3, .rounds = 0, .seed = 5});
        settle(m_page->model());
        restart();
        settle(m_page->model());
        QCOMPARE(m_page->command(), "playbench halloween --kids 30 --houses 3 --rounds 0 --seed 5");
        m_page->document().openSample(sampleTowns().front());
        settle(m_page->model());
        restart();
        QCOMPARE(title(), "Stuck");
    }
};

PLAYBENCH_TEST(TownFilesTest)

} // namespace playbench::test

#include "TownFilesTest.moc"
