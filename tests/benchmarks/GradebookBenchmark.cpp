#include "views/grading/GradePage.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <iostream>

using namespace playbench;

namespace {

/// The slowest of 21 tries, each until the page has been painted.
double slowestMilliseconds(GradePage& page, const std::function<void(int)>& act) {
    double slowest = 0;
    for (int attempt = 1; attempt <= 21; ++attempt) {
        QElapsedTimer timer;
        timer.start();
        act(attempt);
        QApplication::processEvents();
        page.repaint();
        slowest = std::max(slowest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        if (page.model().isBusy()) {
            throw std::runtime_error("It began to grade again.");
        }
    }
    return slowest;
}

} // namespace

/// GradebookBenchmark DOWNLOAD LIST: grades the class in the window. Prints how many students have
/// a row, and the milliseconds for choosing a team and for changing the late penalty.
int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    theme::apply(theme::Mode::Light);
    GradePage page;
    page.resize(1440, 900);
    page.show();
    GradebookModel& gradebook = page.model();
    page.open(identifyFile(QApplication::arguments().value(1)));
    page.open(identifyFile(QApplication::arguments().value(2)));
    gradebook.file().tasks().waitUntilDone();
    GradingSettings settings = gradebook.marking().settings;
    settings.parameters.insert({{"piles", 5}, {"max_size", 9}});
    gradebook.grade(settings);
    if (!QTest::qWaitFor([&] { return !gradebook.isBusy(); }, 600'000) || !gradebook.match() ||
        gradebook.marks().size() != gradebook.submissions().size()) {
        throw std::runtime_error("The class was not graded, so its times mean nothing.");
    }
    const double penalty = slowestMilliseconds(page, [&](int amount) {
        gradebook.edit(
            [amount](MarkingScheme& marking) { marking.latePenalty = {1.0 * amount, true}; });
    });
    page.showTab(GradePage::TeamsTab);
    const double choice = slowestMilliseconds(page, [&](int row) {
        page.teams().selection()->setCurrentIndex(page.teams().sorted()->index(47 * row, 0),
                                                  QItemSelectionModel::ClearAndSelect);
    });
    std::cout << gradebook.marks().size() << ' ' << choice << ' ' << penalty << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
