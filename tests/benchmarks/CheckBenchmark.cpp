#include "models/code/CheckModel.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/files/OutputFile.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QThread>

#include <iostream>

using namespace playbench;

namespace {

void awaitResult(const CheckModel& work) {
    for (const bool checking : {true, false}) {
        while (work.isChecking() != checking) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
}

} // namespace

/// CheckBenchmark FILE WORD: checks the folder of FILE as Check my work does. Then it saves FILE
/// five times, each with a new name for WORD, and prints the seconds from each save to its result.
int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString file = arguments.value(1);
    const QByteArray word = arguments.value(2).toUtf8();
    const QByteArray text = readWholeFile(file);

    const auto mine = std::make_shared<MyWork>();
    mine->open(file);
    CheckModel work(mine, towerNimName);
    work.check({{"piles", 5}, {"max_size", 9}});
    awaitResult(work);
    for (int save = 0; save < 5; ++save) {
        QThread::sleep(2); // the student is typing
        QElapsedTimer timer;
        timer.start();
        OutputFile saved(file);
        saved.write(QByteArray(text).replace(word, word + QByteArray::number(save)));
        saved.commit();
        awaitResult(work);
        if (!work.result() || !work.result()->marks.problems().isEmpty()) {
            throw std::runtime_error("The work did not pass, so its time means nothing.");
        }
        std::cout << static_cast<double>(timer.elapsed()) / 1000 << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
