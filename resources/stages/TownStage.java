package baskets.checks;

import static baskets.checks.BasketsUnderTest.part;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import playbench.Session;

/** The driver behind a town that runs on the student's visitHouse and meetFriend. */
final class TownStage {
    /** After this long it returns what it has, so that slow code is not taken for a loop. */
    private static final long LONGEST_BATCH_NS = 100_000_000;

    private final BasketsUnderTest work = new BasketsUnderTest();
    private SwappingScene scene;

    /** The two baskets of the encounter under way. */
    private Object firstBasket;
    private Object secondBasket;

    /** The student's code made a copy that could be of either basket. */
    private boolean isUnsure;

    /**
     * Each line is an encounter, in words between tabs: the outcome that is not allowed, or nothing;
     * and then a name, a basket and a verdict for each side. A house has no verdict.
     *
     * <p>For each it returns "swap", "stay" or "unknown", and what was printed. It stops after an outcome
     * that is not allowed. The same list is the call's progress.
     */
    List<Object> play(String lines) {
        List<Object> outcomes = new ArrayList<>();
        long start = System.nanoTime();
        Session.beginStep(() -> new ArrayList<>(outcomes));
        prepare();
        for (String line : lines.split("\n")) {
            Session.beginStep(() -> new ArrayList<>(outcomes));
            String[] words = line.split("\t", -1);
            String outcome = encounter(words);
            outcomes.add(Arrays.asList(outcome, Session.printed()));
            if (outcome.equals(words[0]) || System.nanoTime() - start > LONGEST_BATCH_NS) {
                break;
            }
        }
        return outcomes;
    }

    private void prepare() {
        if (scene == null) {
            scene = new SwappingScene();
            try {
                scene.takesHeldFirst();
            } catch (RuntimeException | AssertionError shownByTheFirstEncounter) {
                return;
            }
        }
    }

    private String encounter(String[] words) {
        boolean isVisit = words[6].isEmpty();
        String function = isVisit ? "visitHouse" : "meetFriend";
        firstBasket = work.basket(words[2]);
        secondBasket = work.basket(words[5]);
        isUnsure = false;
        Object first = work.call("makeKid", words[1], scene.valuation(this::isFirstBasket, words[3]), firstBasket);
        Object second = isVisit ? secondBasket
                : work.call("makeKid", words[4], scene.valuation(basket -> !isFirstBasket(basket), words[6]), secondBasket);

        Object pair = work.call(function, first, second);
        boolean firstKeeps = isFirstBasket(basketAfter(first, part(pair, "first", function), words[1]));
        boolean secondKeeps = !isFirstBasket(isVisit ? part(pair, "second", function) : basketAfter(second, part(pair, "second", function), words[4]));
        if (isUnsure) {
            return "unknown";
        }
        if (firstKeeps != secondKeeps) {
            throw new AssertionError("Both sides end with the " + words[firstKeeps ? 2 : 5] + ", and the " + words[firstKeeps ? 5 : 2] + " are lost.");
        }
        if (!isFirstBasket(work.call("getBasket", first)) || (!isVisit && isFirstBasket(work.call("getBasket", second)))) {
            throw new AssertionError("It changed a kid that was passed in. It must make new kids for its result.");
        }
        return firstKeeps ? "stay" : "swap";
    }

    /** Also checks that this is still the same kid. */
    private Object basketAfter(Object before, Object after, String name) {
        if (after == null) {
            throw new AssertionError("The result has null where " + name + " should be.");
        }
        Object nameAfter = work.call("getName", after);
        if (!Objects.equals(work.call("getName", before), nameAfter)) {
            throw new AssertionError("The result has " + Session.show(nameAfter) + " where " + name + " should be.");
        }
        if (work.call("getValuation", before) != work.call("getValuation", after) && !ratingOf(before).equals(ratingOf(after))) {
            throw new AssertionError("In the result, " + name + " has another valuation.");
        }
        return work.call("getBasket", after);
    }

    @SuppressWarnings("unchecked") // it is the function that makeKid was given
    private String ratingOf(Object kid) {
        return work.verdictOf(((BiFunction<Object, Object, Object>) work.call("getValuation", kid)).apply(firstBasket, secondBasket));
    }

    /** A copy is known by what the student's functions say of it. */
    private boolean isFirstBasket(Object basket) {
        if (firstBasket != secondBasket && (basket == firstBasket || basket == secondBasket)) {
            return basket == firstBasket;
        }
        String looks = basket == null ? "null" : looksOf(basket);
        boolean fitsFirst = looks.equals(looksOf(firstBasket));
        boolean fitsSecond = looks.equals(looksOf(secondBasket));
        if (!fitsFirst && !fitsSecond) {
            throw new AssertionError("A basket that neither side had turned up: " + looks + ".");
        }
        isUnsure |= fitsFirst && fitsSecond;
        return fitsFirst;
    }

    private String looksOf(Object basket) {
        return work.count(basket) + (Boolean.TRUE.equals(work.call("isAppleBasket", basket)) ? " apples" : " oranges");
    }
}
