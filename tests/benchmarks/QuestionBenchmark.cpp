// How soon each ready-made question shows its first figure, from the click to the painted page.

#include "tests/benchmarks/EventWaits.h"
#include "views/town/TownPage.h"

#include <QApplication>
#include <QListWidget>
#include <QTest>

int main(int argc, char** argv) {
    using namespace playbench;
    const QApplication application(argc, argv);
    theme::apply(theme::Mode::Light);
    TownPage page;
    page.resize(1128, 776);
    page.show();
    settle();
    auto* questions = page.findChild<QListWidget*>();
    const auto hasAnswer = [&] {
        return std::ranges::any_of(page.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains("(±");
        });
    };
    QJsonObject milliseconds;
    for (int row = 0; row < questions->count(); ++row) {
        QElapsedTimer clock;
        clock.start();
        row == 0 ? page.showQuestions() : questions->setCurrentRow(row);
        if (!QTest::qWaitFor(hasAnswer)) {
            qFatal("A question got no answer.");
        }
        QCoreApplication::processEvents();
        page.repaint();
        milliseconds[questions->item(row)->text()] = clock.elapsed();
    }
    printFigures(milliseconds);
}
