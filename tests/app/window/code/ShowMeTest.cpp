#include "app/window/MainWindow.h"
#include "models/engine/process/Tools.h"
#include "tests/support/Driving.h"
#include "tests/support/OwnCode.h"
#include "views/code/CheckPage.h"
#include "views/nim/analyse/AnalysePage.h"
#include "views/stack/StackPage.h"
#include "views/town/TownPage.h"

namespace playbench::test {

/// Each failure of broken work must end on a difference on its stage, or else on the student's
/// source. PLAYBENCH_MUTANTS sets how many are tried of each exercise, and PLAYBENCH_SEED which.
class ShowMeTest : public QObject {
    Q_OBJECT

    static bool isAtRest(Page* shown) {
        auto* page = static_cast<CodePage*>(shown);
        auto* analyse = qobject_cast<AnalysePage*>(page);
        auto* town = qobject_cast<TownPage*>(page);
        if (page->code().state() == StageCode::State::Building || page->code().tasks().isBusy()) {
            return false;
        }
        if (analyse != nullptr && page->code().session()) {
            return analyse->model().state() == AnalysisModel::State::Failed ||
                   (analyse->model().audit() && !analyse->trace().isBusy());
        }
        return town == nullptr || !town->model().tasks()->isBusy();
    }

    /// What went wrong, in the colour of a failure.
    static QString differenceOn(Page& page) {
        if (auto* stack = qobject_cast<StackPage*>(&page)) {
            stack->model().step(10'000); // sooner than wait for it to play
        }
        QStringList lines;
        for (const QLabel* label : page.findChildren<QLabel*>()) {
            if (label->isVisible() && label->foregroundRole() == QPalette::BrightText) {
                lines << label->text();
            }
        }
        return lines.join(' ');
    }

private slots:
    void everyFailureCanBeSeen_data() {
        QTest::addColumn<QString>("exercise");
        for (const char* exercise : {"tower-nim", "forneymon", "baskets", "balloons"}) {
            QTest::newRow(exercise) << exercise;
        }
    }

    void everyFailureCanBeSeen() {
        QFETCH(const QString, exercise);
        const QTemporaryDir folder;
        const QString script = PLAYBENCH_SOURCE "/tests/scripted/write_mutants.py";
        QCOMPARE(QProcess::execute(findPython(), {"-B", script, folder.path(), exercise,
                                                  qEnvironmentVariable("PLAYBENCH_MUTANTS", "6"),
                                                  qEnvironmentVariable("PLAYBENCH_SEED", "1")}),
                 0);
        MainWindow window("analyse");
        present(window);
        enter(window, "Piles", "2");
        auto& page = *static_cast<CheckPage*>(window.showPage("check"));
        CheckModel& check = page.model();
        enter(page, "Piles", "3");
        QMap<QString, int> endings;
        QStringList faults;
        for (const QFileInfo& work :
             QDir(folder.path()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            window.showPage("check")->open(identifyFile(work.filePath()));
            click(page, "Check");
            WAIT_UNTIL(!check.isChecking());
            const std::vector<WorkCheck::Fix> fixes = check.result().value().fixes();
            ++endings[fixes.empty() ? "mutants that pass" : "mutants caught"];
            for (int row = 0; const WorkCheck::Fix& fix : fixes) {
                window.showPage("check");
                check.list()->choose(row++);
                const auto& source = named<SourceView>(page, "Your source");
                QString ending = !source.isVisible()       ? QString()
                                 : source.markedLine() > 0 ? "on a source line"
                                                           : "on a source file";
                ending = ending.isEmpty() && fix.outcome.cause == Outcome::Cause::NotWritten
                             ? "not written"
                             : ending;
                if (named<QAbstractButton>(page, "Show me").isVisible()) {
                    click(page, "Show me");
                    WAIT_UNTIL(isAtRest(window.currentPage()));
                    ending = differenceOn(*window.currentPage()).isEmpty() ? QString()
                                                                           : "on a difference";
                }
                ++endings[ending];
                if (ending.isEmpty()) {
                    faults << work.fileName() + ' ' + fix.items.front() + ": " +
                                  fix.outcome.summary + ' ' +
                                  fix.outcome.stageCase.mid(0, 12).join('/');
                }
            }
        }
        qInfo() << endings;
        for (const QString& fault : faults) {
            qWarning().noquote() << fault;
        }
        QCOMPARE(faults.size(), 0);
        QVERIFY(endings["on a difference"] > 0);
    }
};

PLAYBENCH_TEST(ShowMeTest)

} // namespace playbench::test

#include "ShowMeTest.moc"
