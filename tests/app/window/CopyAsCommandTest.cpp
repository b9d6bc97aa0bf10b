#include "app/window/MainWindow.h"
#include "models/engine/text/CommandText.h"
#include "tests/support/Driving.h"
#include "tests/support/Players.h"
#include "tests/support/System.h"
#include "views/nim/analyse/AnalysePage.h"
#include "views/nim/analyse/HeatMapPanel.h"
#include "views/nim/gauntlet/GauntletPage.h"

#include <QApplication>
#include <QClipboard>
#include <QSlider>

namespace playbench::test {

/// What is copied is pasted into a real shell, and must give what the page shows.
class CopyAsCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QJsonObject runCopied() {
        return runInShell(QApplication::clipboard()->text() + " --json").json();
    }

    static QJsonObject copyAndRun(MainWindow& window) {
        QTest::keyClick(&window, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        return runCopied();
    }

private slots:
    void init() { QApplication::clipboard()->setText("untouched"); }

    void powerShellGetsQuotesWhereItNeedsThem() {
        for (const auto& [word, quoted] : {std::pair<QString, QString>{"--seed", "--seed"},
                                           {"C:/work/a.py", "C:/work/a.py"},
                                           {"", "''"},
                                           {"it's", "'it''s'"},
                                           {"it’s", "'it’’s'"},
                                           {"1,2", "'1,2'"},
                                           {"@a", "'@a'"},
                                           {"$HOME", "'$HOME'"},
                                           {"-a.b", "'-a.b'"},
                                           {"a\n", "'a\n'"}}) {
            QCOMPARE(shellQuoted(word, platform::Shell::PowerShell), quoted);
        }
    }

    void aShellGivesBackEachWordAsItWas() {
        SKIP_ON("windows", "It needs a POSIX shell.");
        for (const QString word :
             {"", "a b", "it's", "$HOME", "`id`", "*", "~", "a\nb", "a\n", "é\\"}) {
            QCOMPARE(runInShell("printf [%s] " + shellQuoted(word)).out, '[' + word + ']');
        }
        QCOMPARE(shellQuoted("noisy-2.5"), "noisy-2.5");
    }

    void aGauntletWithAnAwkwardlyNamedPlayer() {
        MainWindow window("gauntlet");
        present(window);
        const QString player = writeFile(m_folder.filePath("Ada's $work/a b.py"), pythonPlayer());
        enter(window, "Left", QDir::current().relativeFilePath(player));
        enter(window, "Right", "random");
        enter(window, "Games", "500");
        enter(window, "Largest pile", "4");
        enter(window, "Time for a move, ms", "20000");
        QTest::keyClick(&named<QSlider>(window, "Speed"), Qt::Key_End);
        click(window, "Start");
        const GauntletModel& gauntlet = static_cast<GauntletPage*>(window.currentPage())->model();
        WAIT_UNTIL(gauntlet.state() == GauntletModel::State::Finished);
        const QJsonObject json = copyAndRun(window);
        VERIFY_CONTAINS(shownText(window),
                        "a b.py wins!\n" + rateFigureText(json["left"]["wins"].toInteger(), 500));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "--move-time 20000");
    }

    void wrongSettingsCopyNothing() {
        MainWindow window("gauntlet");
        present(window);
        typeIn(window, "Piles", "");
        click(window, "Copy as command");
        QCOMPARE(QApplication::clipboard()->text(), "untouched");
        VERIFY_CONTAINS(shownText(window), "Nothing was copied");
    }

    void anAuditASampleAndACellOfTheMap() {
        MainWindow window("analyse");
        present(window);
        const AnalysisModel& analysis = static_cast<AnalysePage*>(window.currentPage())->model();
        enter(window, "Player", "leave-one");
        for (const char* piles : {"3", "9"}) {
            enter(window, "Piles", piles);
            QTest::keyClick(&window, Qt::Key_F5);
            WAIT_UNTIL(analysis.state() == AnalysisModel::State::Finished);
            const QJsonObject json = copyAndRun(window);
            QCOMPARE(json["win_rate"].toDouble(), analysis.audit()->winRates[0]);
            QCOMPARE(json["blunders"].toInteger(), qint64(analysis.audit()->blunders.count));
        }

        auto& map = named<QTableView>(window, "Heat map");
        const QModelIndex chosen = map.model()->index(1, 9);
        map.setCurrentIndex(chosen);
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {5, 5}, {5, 5});
        QCoreApplication::sendEvent(map.viewport(), &menuKey);
        QApplication::activePopupWidget()->actions().back()->trigger();
        QCOMPARE(QString::number(100 * runCopied()["win_rate"].toDouble(), 'f', 1), chosen.data());
    }

    void theTowerAsItNowStands() {
        MainWindow window("nim");
        present(window);
        choose(window, "Play against", "A second person");
        enter(window, "Piles, the next one first", "9 1 1 4");
        click(window, "Take 1 stick");
        const QJsonObject json = copyAndRun(window);
        QCOMPARE(QApplication::clipboard()->text(), "playbench solve 8 1 1 4");
        click(window, "Hint");
        QVERIFY(named<QPushButton>(window, "Take " + countText(json["take"].toInt(), "stick"))
                    .isEnabled());
    }
};

PLAYBENCH_TEST(CopyAsCommandTest)

} // namespace playbench::test

#include "CopyAsCommandTest.moc"
