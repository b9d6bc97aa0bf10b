#include "rules/balloons/World.h"
#include "tests/support/Testing.h"

#include <set>

namespace playbench::test {

class BalloonWorldTest : public QObject {
    Q_OBJECT

    static balloons::World pressed(const balloons::World& world, double x, double y) {
        return mouseEvent(world, x, y, balloons::Mouse::Press);
    }

    static balloons::World started() { return pressed(balloons::getInitialState(1), 0, 0); }

private slots:
    void theMenuWaitsForAPress() {
        const balloons::World menu = balloons::getInitialState(1);
        QVERIFY(inMainMenu(menu));
        QVERIFY(step(menu) == menu);
        QVERIFY(mouseEvent(menu, 1, 1, balloons::Mouse::Release) == menu);
        QVERIFY(!inMainMenu(started()));
    }

    void aGameHas600TicksAnd120Balloons() {
        std::set<int> seen;
        int ticks = 0;
        for (balloons::World world = started(); !inMainMenu(world); ++ticks) {
            QCOMPARE(secondsLeft(world), 20 - ticks / 30);
            world = step(world);
            for (const balloons::Balloon& balloon : getBalloons(world)) {
                QCOMPARE(getY(balloon), 520 - 4 * (ticks - 5 * balloon.number));
                QVERIFY(getY(balloon) > -20 && getX(balloon) > -15 && getX(balloon) < 815);
                seen.insert(balloon.number);
            }
        }
        QCOMPARE(ticks, 600);
        QCOMPARE(seen.size(), 120U);
    }

    void aPressPopsTheTopmostEllipseOnly() {
        balloons::World world = started();
        world.balloons = {{0, 100, 100}, {1, 105, 100}};
        QCOMPARE(currentScore(pressed(world, 87, 82)), 0); // in the box, outside the ellipse
        QCOMPARE(currentScore(mouseEvent(world, 100, 100, balloons::Mouse::Release)), 0);
        world = pressed(world, 100, 100);
        QCOMPARE(currentScore(world), 1);
        QCOMPARE(getBalloons(world).size(), 1U);
        QCOMPARE(getBalloons(world).front().number, 0);
    }

    void theMenuKeepsTheLastAndTheHighScore() {
        balloons::World world = started();
        for (const int score : {7, 3}) {
            world.score = score;
            world.ticksLeft = 1;
            world = step(world);
            QCOMPARE(world.lastScore, score);
            QCOMPARE(world.highScore, 7);
            world = pressed(world, 0, 0);
            QCOMPARE(currentScore(world), 0);
        }
    }
};

PLAYBENCH_TEST(BalloonWorldTest)

} // namespace playbench::test

#include "BalloonWorldTest.moc"
