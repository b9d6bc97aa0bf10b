#include "views/balloons/BalloonsPage.h"
#include "tests/support/Driving.h"
#include "views/balloons/BalloonView.h"

namespace playbench::test {

class BalloonsPageTest : public QObject {
    Q_OBJECT

    std::chrono::milliseconds m_now{0};
    std::unique_ptr<BalloonsPage> m_page;

    BalloonView& sky() const { return named<BalloonView>(*m_page, "Sky"); }
    void clickAt(QPointF world) const {
        QTest::mouseClick(sky().viewport(), Qt::LeftButton, {}, sky().mapFromScene(world));
    }

    /// However long it is, it is one frame.
    void pass(int milliseconds) {
        m_now += std::chrono::milliseconds(milliseconds);
        m_page->model().advance();
    }

private slots:
    void init() {
        m_page = std::make_unique<BalloonsPage>([this] { return m_now; });
        present(*m_page);
    }

    void cleanup() { m_page.reset(); }

    void aGameLastsTwentySecondsHoweverFewTheFrames() {
        VERIFY_CONTAINS(sky().accessibleDescription(), "Click to Start Game");
        clickAt({400, 250});
        pass(3000);
        const auto target =
            std::ranges::find_if(getBalloons(m_page->model().world()),
                                 [](auto balloon) { return balloon.x > 5 && balloon.x < 795; });
        clickAt(QPointF(target->x, target->y));
        QCOMPARE(sky().accessibleDescription(), "Score: 1. Time: 17");
        pass(16'999);
        QCOMPARE(sky().accessibleDescription(), "Score: 1. Time: 1");
        pass(1);
        VERIFY_CONTAINS(sky().accessibleDescription(),
                        "Click to Start Game. Last score: 1. High score: 1");
        clickAt({400, 250});
        QVERIFY(inMainMenu(m_page->model().world()));
        pass(1000);
        clickAt({400, 250});
        QCOMPARE(sky().accessibleDescription(), "Score: 0. Time: 20");
    }

    void pausedTimeDoesNotCount() {
        QTest::keyClick(&sky(), Qt::Key_Space);
        pass(2000);
        QTest::keyClick(&sky(), Qt::Key_P);
        pass(60'000);
        click(*m_page, "Resume");
        pass(1000);
        QCOMPARE(secondsLeft(m_page->model().world()), 17);
        m_page->hide();
        QVERIFY(m_page->model().isPaused());
    }
};

PLAYBENCH_TEST(BalloonsPageTest)

} // namespace playbench::test

#include "BalloonsPageTest.moc"
