#include "views/town/TownPage.h"
#include "tests/support/Driving.h"
#include "tests/support/Program.h"
#include "views/widgets/LinePlot.h"

#include <QSlider>

namespace playbench::test {

class TownPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TownPage> m_page;

    const TownCounts& counts() const { return m_page->model().simulation().counts(); }

private slots:
    void init() {
        m_page = std::make_unique<TownPage>();
        present(*m_page);
    }

    void cleanup() { m_page.reset(); }

    void aStepIsOneEncounter() {
        QCOMPARE(m_page->model().rowCount(), 8);
        click(*m_page, "Step");
        QCOMPARE(counts().visits + counts().meetings, 1U);
        const QString first = cell(*m_page->model().log(), 0);
        QCOMPARE(named<QWidget>(*m_page, "Encounter").accessibleDescription(), first);
        click(*m_page, "Step");
        clickRow(named<QAbstractItemView>(*m_page, "Log"), 1);
        QCOMPARE(named<QWidget>(*m_page, "Encounter").accessibleDescription(), first);
    }

    void givesTheCommandsResult() {
        enter(*m_page, "Seed", "42");
        enter(*m_page, "Kids", "40");
        click(*m_page, "Step");
        for (int round = 0; round < 3; ++round) {
            click(*m_page, "Next round");
        }
        const QJsonObject json = runLine("halloween --kids 40 --rounds 3 --seed 42 --json").json();
        VERIFY_CONTAINS(shownText(*m_page),
                        QString("3 rounds, %1 swaps").arg(json["swaps"].toInt()));
        const QJsonValue apples = json["preferences"][2];
        VERIFY_NEAR(named<LinePlot>(*m_page, "Satisfaction plot").content().lines.at(2).y.back(),
                    apples["satisfaction"].toDouble() - apples["start_satisfaction"].toDouble(),
                    1e-12);
    }

    void runsUntilPausedAndResets() {
        QTest::keyClick(&named<QSlider>(*m_page, "Speed"), Qt::Key_End);
        click(*m_page, "Run");
        QTRY_VERIFY(counts().rounds > 1000);
        click(*m_page, "Pause");
        click(*m_page, "Reset");
        QCOMPARE(counts().rounds, 0U);
        QCOMPARE(m_page->model().log()->rowCount(), 0);
    }

    void aBadSizeGetsANoteAndKeepsTheTown() {
        enter(*m_page, "Kids", "1000001");
        VERIFY_CONTAINS(shownText(*m_page), "from 1 to 1,000,000");
        QCOMPARE(m_page->model().rowCount(), 8);
    }
};

PLAYBENCH_TEST(TownPageTest)

} // namespace playbench::test

#include "TownPageTest.moc"
