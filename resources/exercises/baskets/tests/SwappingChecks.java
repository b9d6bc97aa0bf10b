package baskets.checks;

import static baskets.checks.BasketsUnderTest.expect;

import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import org.junit.Test;

public class SwappingChecks {
    /** By Hoeffding's bound, a fair coin falls outside 40% to 60% of these less than once in 10^17. */
    private static final int COIN_TRIALS = 2000;

    /** A coin where there should be none goes unseen once in 10^12. */
    private static final int SURE_TRIALS = 40;

    private final SwappingScene scene = new SwappingScene();
    private final BasketsUnderTest work = scene.work;

    private static double share(int trials, BooleanSupplier swaps) {
        int count = 0;
        for (int trial = 0; trial < trials; trial++) {
            count += swaps.getAsBoolean() ? 1 : 0;
        }
        return (double) count / trials;
    }

    private static void expectSure(String call, boolean expected, BooleanSupplier swaps) {
        double share = share(SURE_TRIALS, swaps);
        expect(call, expected ? "a swap" : "no swap", share == 1 ? "a swap" : share == 0 ? "no swap" : "a swap only sometimes");
    }

    private static void expectCoin(String call, BooleanSupplier swaps) {
        double share = share(COIN_TRIALS, swaps);
        if (share < 0.4 || share > 0.6) {
            expect(call, "a swap 50% of the time", "a swap " + 5 * Math.round(20 * share) + "% of the time");
        }
    }

    private void expectVisit(String verdict, boolean swaps) {
        expectSure("visitHouse(), where the kid rates the offer " + verdict, swaps, () -> scene.visit(verdict));
    }

    private static String meeting(String first, String second) {
        return "meetFriend(), where the kids rate the offers " + first + " and " + second;
    }

    private void expectMeeting(String first, String second, boolean swaps) {
        expectSure(meeting(first, second), swaps, () -> scene.meet(first, second));
    }

    @Test
    public void keepsWhatItWasMadeWith() {
        Object result = work.compare("5 oranges", "7 oranges");
        BiFunction<Object, Object, Object> valuation = (first, second) -> result;
        Object kid = work.call("makeKid", "Ann", valuation, work.basket("4 oranges"));
        work.call("makeKid", "Bob", valuation, work.basket("9 red apples"));
        expect("getName() of Ann", "Ann", work.call("getName", kid));
        expect("getBasket() of a kid with 4 oranges: its count", work.count(work.basket("4 oranges")), work.count(work.call("getBasket", kid)));
        expect("getValuation() of a kid: what it answers", work.verdictOf(result), scene.rating(kid));
    }

    @Test
    public void swapsAtAHouseOnlyForBetter() {
        expectVisit("Better", true);
        expectVisit("Worse", false);
    }

    @Test
    public void swapsAtAHouseForEqual() {
        expectVisit("Equal", true);
        expect("visitHouse(): whether the valuation ever stops a swap", true, !scene.visit("Better") || !scene.visit("Worse"));
    }

    @Test
    public void tossesACoinAtAHouse() {
        expectCoin("visitHouse(), where the kid rates the offer Incomparable", () -> scene.visit("Incomparable"));
    }

    @Test
    public void swapsWhenBothWant() {
        for (String first : new String[] {"Better", "Equal"}) {
            expectMeeting(first, "Better", true);
            expectMeeting(first, "Equal", true);
        }
        expectMeeting("Worse", "Worse", false);
    }

    @Test
    public void neverSwapsWhenOneIsOpposed() {
        for (String other : BasketsUnderTest.VERDICTS) {
            expectMeeting("Worse", other, false);
            expectMeeting(other, "Worse", false);
        }
        expectMeeting("Better", "Better", true);
    }

    @Test
    public void tossesACoinForOneUndecided() {
        expectCoin(meeting("Incomparable", "Better"), () -> scene.meet("Incomparable", "Better"));
        expectCoin(meeting("Better", "Incomparable"), () -> scene.meet("Better", "Incomparable"));
    }

    @Test
    public void tossesOneCoinForBoth() {
        expectCoin(meeting("Incomparable", "Incomparable"), () -> scene.meet("Incomparable", "Incomparable"));
    }

    /** Both verdicts are tried, so that a swap on the wrong one costs points once. */
    @Test
    public void leavesItsArgumentsAlone() {
        boolean hasSwapped = false;
        for (String verdict : new String[] {"Better", "Worse"}) {
            hasSwapped |= scene.visit(verdict);
            expect("visitHouse(): the oranges of the kid that was passed in", 3, scene.countOf(work.call("getBasket", scene.ann)));
            hasSwapped |= scene.meet(verdict, verdict);
            expect("meetFriend(): the oranges of the first kid that was passed in", 3, scene.countOf(work.call("getBasket", scene.ann)));
            expect("meetFriend(): the oranges of the second kid that was passed in", 8, scene.countOf(work.call("getBasket", scene.bob)));
        }
        expect("visitHouse() and meetFriend(): whether either ever swaps", true, hasSwapped);
    }
}
