// Draws the manual's pictures from the real window, with fixed seeds. Run by `./dev pictures`.

#include "app/window/MainWindow.h"
#include "tests/support/Driving.h"
#include "views/nim/AnalysePage.h"
#include "views/nim/GauntletPage.h"

#include <QApplication>
#include <QSlider>
#include <QTemporaryDir>

namespace playbench::test {
namespace {

void waitUntil(const std::function<bool()>& isDone) {
    if (!QTest::qWaitFor(isDone, 300'000)) {
        qFatal("A page did not finish its work.");
    }
}

void runGauntlet(MainWindow& window) {
    GauntletModel& gauntlet = static_cast<GauntletPage*>(window.currentPage())->model();
    enter(window, "Left", "leave-one");
    enter(window, "Seed", "7");
    QTest::keyClick(&named<QSlider>(window, "Speed"), Qt::Key_End);
    click(window, "Start");
    waitUntil([&] {
        return gauntlet.state() == GauntletModel::State::Finished &&
               gauntlet.games()->rowCount() > 2;
    });
    clickRow(named<QTableView>(window, "Games played"), 2);
    waitUntil([&] { return gauntlet.replay()->record()->number == 2; });
    gauntlet.replay()->pause();
}

void awaitAnalysis(MainWindow& window) {
    waitUntil([&] { return !static_cast<AnalysePage*>(window.currentPage())->model().isBusy(); });
}

void askForAHint(MainWindow& window) {
    click(window, "Hint");
    click(window, "Why?");
}

void walkTheStreet(MainWindow& window) {
    enter(window, "Seed", "7");
    click(window, "Next round");
    click(window, "Step");
}

void turnACard(MainWindow& window) {
    enter(window, "Seed", "7");
    window.currentPage()->setFocus();
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space}) {
        QTest::keyClick(window.focusWidget(), key);
    }
}

void takePicture(const QDir& folder, const std::string& page,
                 const std::function<void(MainWindow&)>& pose) {
    MainWindow window(page);
    present(window);
    window.resize(1120, 700);
    pose(window);
    QTest::qWait(3000); // for animations to end
    window.setFocus();
    const QString path = folder.filePath(qString(page) + ".png");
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
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QDir folder(QApplication::arguments().back());
    takePicture(folder, "welcome", [](playbench::MainWindow&) {});
    takePicture(folder, "nim", askForAHint);
    takePicture(folder, "gauntlet", runGauntlet);
    takePicture(folder, "analyse", awaitAnalysis);
    takePicture(folder, "halloween", walkTheStreet);
    takePicture(folder, "memory", turnACard);
}
