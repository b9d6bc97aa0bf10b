// Draws the manual's pictures from the real window, with fixed seeds. Run by `./dev pictures`.

#include "app/window/MainWindow.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/files/OutputFile.h"
#include "tests/support/CourseSite.h"
#include "tests/support/Driving.h"
#include "tests/support/Towns.h"
#include "views/grading/GradePage.h"
#include "views/nim/analyse/AnalysePage.h"
#include "views/nim/gauntlet/GauntletPage.h"
#include "views/tournament/TournamentPage.h"
#include "views/town/TownPage.h"

#include <QApplication>
#include <QTemporaryDir>

namespace playbench::test {
namespace {

void waitUntil(const std::function<bool()>& isDone) {
    if (!QTest::qWaitFor(isDone, 300'000)) {
        qFatal("A page did not finish its work.");
    }
}

/// A blunder from the first game, with the match so far on the wall beside it.
void runGauntlet(MainWindow& window) {
    GauntletModel& gauntlet = static_cast<GauntletPage*>(window.currentPage())->model();
    gauntlet.setSpeed(3);
    click(window, "Start");
    waitUntil([&] { return gauntlet.played() > 200; });
    gauntlet.replayGame(0);
    waitUntil([&] { return gauntlet.replay()->record()->number == 0; });
    const TowerModel& tower = *gauntlet.replay()->tower();
    do {
        click(window, "Next move");
    } while (!gauntlet.replay()->isAtEnd() && !tower.lastMove()->isBlunder);
}

void runRace(MainWindow& window) {
    GauntletModel& gauntlet = static_cast<GauntletPage*>(window.currentPage())->model();
    for (int rival = 0; rival < 4; ++rival) {
        click(window, "Add a player to race");
    }
    gauntlet.setSpeed(4);
    click(window, "Start");
    waitUntil([&] { return gauntlet.played() > 2000; });
    click(window, "Pause");
}

/// The results of the third round of Rotisserie Nim.
void playSomeRounds(MainWindow& window) {
    auto& page = *static_cast<TournamentPage*>(window.currentPage());
    choose(page, "Game", "Rotisserie Nim");
    enter(page, "Seed", "7");
    waitUntil([&] { return page.model().state() == TournamentModel::State::Ready; });
    for (int press = 0; press < 6; ++press) {
        click(page, "Next");
        waitUntil([&] { return page.evening().replay()->record() != nullptr; });
    }
}

void showThePodium(MainWindow& window) {
    playSomeRounds(window);
    for (int press = 0; press < 2; ++press) {
        static_cast<TournamentPage*>(window.currentPage())->evening().skip();
    }
}

void awaitAnalysis(MainWindow& window) {
    waitUntil([&] { return !static_cast<AnalysePage*>(window.currentPage())->model().isBusy(); });
}

void askForAHint(MainWindow& window) {
    click(window, "Hint");
    click(window, "Why?");
}

void showTheAnswer(MainWindow& window) {
    setTown(window, "Seed", "7");
    setTown(window, "Kids", "12");
    click(window, "Skip to the end");
}

void askAQuestion(MainWindow& window) {
    clickTab(window, "Questions");
    click(window, "Change the settings");
    enter(window, "Seed", "7");
    click(window, "Change the settings");
    waitUntil([&] { return !static_cast<TownPage*>(window.currentPage())->sweep().isRunning(); });
}

void hearTheVerdicts(MainWindow& window) {
    setTown(window, "Seed", "7");
    const TownModel& town = static_cast<TownPage*>(window.currentPage())->model();
    trigger(window, "Step in beats");
    const auto& act = town.animation().act();
    while (!act || act->encounter().isVisit() || act->beat != TownAnimation::Beat::Coin) {
        click(window, "Step");
        QTest::qWait(10);
    }
}

void turnACard(MainWindow& window) {
    enter(window, "Seed", "7");
    window.currentPage()->setFocus();
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space}) {
        QTest::keyClick(window.focusWidget(), key);
    }
}

/// The invented class of the tests, graded with its class list.
GradePage& gradeAClass(MainWindow& window) {
    static const QTemporaryDir folder;
    for (const auto& [name, content] : {std::pair{"submissions.zip", zipOf(firstCanvasDownload())},
                                        {"grades.csv", canvasGradebook()}}) {
        OutputFile file(folder.filePath(name));
        file.write(content);
        file.commit();
        openIn(window, folder.filePath(name));
    }
    auto& page = *static_cast<GradePage*>(window.currentPage());
    waitUntil([&] { return !page.model().isBusy() && !page.model().file().tasks().isBusy(); });
    choose(window, "Class list", "Project 3 (71)");
    page.model().file().tasks().waitUntilDone();
    enter(window, "Late penalty", "10%");
    enter(window, "Seed", "7");
    click(page, "Grade");
    waitUntil([&] { return !page.model().isBusy() && !page.model().file().tasks().isBusy(); });
    return page;
}

void readATeamsCode(MainWindow& window) {
    clickRow(named<QTableView>(gradeAClass(window), "Teams"), 1);
    enter(window, "Comment for the team", "Nearly there. Compare peek with pop.");
}

/// The checks of a stack whose pop forgets to shrink it.
void checkAStack(MainWindow& window) {
    static const QTemporaryDir folder;
    QDir(folder.path()).mkdir("OtterProject3");
    const QByteArray stack =
        readWholeFile(PLAYBENCH_SOURCE "/tests/java/array/PureStack.java")
            .replace(
                "count--;\n        return (E) items[count];",
                "System.out.println(\"count is \" + count);\n        return (E) items[count - 1];");
    for (const auto& [name, content] :
         {std::pair{"PureStack.java", stack},
          {"TowerNimPlayer.java",
           readWholeFile(PLAYBENCH_SOURCE "/tests/java/player/TowerNimPlayer.java")}}) {
        OutputFile file(folder.filePath("OtterProject3/") + name);
        file.write(content);
        file.commit();
    }
    openIn(window, folder.filePath("OtterProject3"));
    click(*window.currentPage(), "Check");
    waitUntil([&] { return shownText(window).contains("to mend"); });
}

void showTheFailingCase(MainWindow& window) {
    checkAStack(window);
    click(*window.currentPage(), "Show me");
    waitUntil([&] { return shownText(window).contains("Your code: "); });
}

void takePicture(const QDir& folder, const QString& page,
                 const std::function<void(MainWindow&)>& pose, const QString& name = {}) {
    MainWindow window(page);
    present(window);
    window.resize(1120, 700);
    pose(window);
    QTest::qWait(3000); // for animations to end
    window.setFocus();
    const QString path = folder.filePath((name.isEmpty() ? page : name) + ".png");
    if (!window.grab().toImage().convertToFormat(QImage::Format_RGB32).save(path, "PNG", 0)) {
        qFatal("Cannot write %s.", qUtf8Printable(path));
    }
}

} // namespace
} // namespace playbench::test

int main(int argc, char** argv) {
    using namespace playbench::test;
    if (argc != 2) {
        qFatal("Usage: MakePictures FOLDER");
    }
    const QTemporaryDir home;
    for (const char* variable :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QDir folder(QApplication::arguments().back());
    takePicture(folder, "welcome", [](playbench::MainWindow&) {});
    takePicture(folder, "nim", askForAHint);
    takePicture(folder, "gauntlet", runGauntlet);
    takePicture(folder, "gauntlet", runRace, "race");
    takePicture(folder, "tournament", playSomeRounds);
    takePicture(folder, "tournament", showThePodium, "podium");
    takePicture(folder, "analyse", awaitAnalysis);
    takePicture(folder, "halloween", showTheAnswer);
    takePicture(folder, "halloween", hearTheVerdicts, "encounter");
    takePicture(folder, "halloween", askAQuestion, "question");
    takePicture(folder, "class", gradeAClass);
    takePicture(folder, "class", readATeamsCode, "teams");
    takePicture(folder, "memory", turnACard);
    takePicture(folder, "check", checkAStack);
    takePicture(folder, "check", showTheFailingCase, "own-stack");
}
