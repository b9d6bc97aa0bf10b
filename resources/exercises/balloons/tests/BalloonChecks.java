package balloons.checks;

import java.util.Arrays;
import org.junit.AssumptionViolatedException;
import org.junit.Test;
import playbench.WorkUnderTest;

/** A test for each of BalloonGameRules, which the Balloons page also plays. */
public class BalloonChecks {
    private static void check(String rule) {
        WorkUnderTest.showMe("balloons", rule);
        BalloonGameRules rules = new BalloonGameRules((game, event) -> {});
        try {
            rules.check(rule);
        } catch (CannotJudge open) {
            throw new AssumptionViolatedException(open.getMessage());
        } catch (WrongPlay wrong) {
            if (rules.game.readsTheClock()) {
                throw new AssumptionViolatedException("The game reads the clock, so it cannot be judged step by step.");
            }
            throw wrong;
        } catch (RuntimeException | StackOverflowError | InternalError | UnsatisfiedLinkError thrown) {
            if (Arrays.stream(thrown.getStackTrace()).anyMatch(frame -> frame.getClassName().startsWith("sun.font."))) {
                throw new AssumptionViolatedException("The course's library found no fonts. Leave it out, so that Playbench uses its own.");
            }
            throw new AssertionError(rules.game.lastCalled + "().\n" + rules.game.story() + " expected:<no exception> but was:<" + thrown + ">", thrown);
        }
    }

    @Test public void menu() { check("menu"); }
    @Test public void start() { check("start"); }
    @Test public void length() { check("length"); }
    @Test public void spawn() { check("spawn"); }
    @Test public void below() { check("below"); }
    @Test public void spread() { check("spread"); }
    @Test public void rise() { check("rise"); }
    @Test public void pop() { check("pop"); }
    @Test public void score() { check("score"); }
    @Test public void miss() { check("miss"); }
    @Test public void size() { check("size"); }
    @Test public void drawn() { check("drawn"); }
    @Test public void menuText() { check("menu_text"); }
    @Test public void scoreText() { check("score_text"); }
    @Test public void timeText() { check("time_text"); }
    @Test public void secondGame() { check("second_game"); }
    @Test public void lastScore() { check("last_score"); }
    @Test public void highScore() { check("high_score"); }
}
