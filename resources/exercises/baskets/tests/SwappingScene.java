package baskets.checks;

import static baskets.checks.BasketsUnderTest.expect;
import static baskets.checks.BasketsUnderTest.part;
import static baskets.checks.BasketsUnderTest.showMe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Stages visits and meetings. Ann holds 3 oranges, and a house or Bob holds 8 oranges. */
final class SwappingScene {
    final BasketsUnderTest work = new BasketsUnderTest();
    private final Object three = work.basket("3 oranges");
    private final Object eight = work.basket("8 oranges");
    private final Map<String, Object> results = new HashMap<>();
    private Boolean takesHeldFirst;
    private boolean isOurOwnQuestion;

    /** The kids that were last passed in. */
    Object ann;
    Object bob;

    /** One of the student's own results, from their Compare or else from their enum. */
    Object result(String verdict) {
        return results.computeIfAbsent(verdict, unused -> {
            List<Object> known = new ArrayList<>();
            for (String second : new String[] {"3 oranges", "5 oranges", "7 oranges", "7 red apples"}) {
                known.add(work.compare("5 oranges", second));
            }
            if (known.get(0) instanceof Enum) {
                Collections.<Object>addAll(known, (Object[]) ((Enum<?>) known.get(0)).getDeclaringClass().getEnumConstants());
            }
            known.removeIf(result -> !work.is(verdict, result));
            return known.stream().min((one, other) -> work.verdictOf(one).length() - work.verdictOf(other).length())
                    .orElseThrow(() -> new AssertionError("Compare() never gives " + verdict + ", and this test needs that result."));
        });
    }

    /** 3 or 8; or what numberOfFruit says of a copy, or of anything else. */
    String countOf(Object basket) {
        return basket == three ? "3" : basket == eight ? "8" : work.count(basket);
    }

    private BiFunction<Object, Object, Object> valuation(Object held, String verdict) {
        return valuation(basket -> countOf(basket).equals(countOf(held)), verdict);
    }

    /** That of a kid who rates the offered basket so. `isHeld` tells the kid's own basket from that one. */
    BiFunction<Object, Object, Object> valuation(Predicate<Object> isHeld, String verdict) {
        Object forward = result(verdict);
        Object backward = result(verdict.equals("Better") ? "Worse" : verdict.equals("Worse") ? "Better" : verdict);
        boolean isReversed = takesHeldFirst();
        return (first, second) -> isHeld.test(first) == isReversed ? forward : backward;
    }

    /**
     * The exercise does not fix the order of a valuation's arguments. This finds the reading in which
     * the held basket comes first, and Better still speaks of the offer. It then holds everywhere.
     */
    boolean takesHeldFirst() {
        if (takesHeldFirst == null) {
            Object better = result("Better");
            List<String> firsts = new ArrayList<>();
            BiFunction<Object, Object, Object> eager = (first, second) -> {
                if (!isOurOwnQuestion) {
                    firsts.add(countOf(first));
                }
                return better;
            };
            try {
                takesHeldFirst = visit(eager) && !firsts.isEmpty() && !firsts.contains("8");
            } catch (RuntimeException | AssertionError noVisits) {
                takesHeldFirst = false; // stands if no meeting works either
                takesHeldFirst = meet(eager, (first, second) -> better) && !firsts.isEmpty() && !firsts.contains("8");
            }
        }
        return takesHeldFirst;
    }

    /** Whether Ann swaps at a house whose basket she rates so. */
    boolean visit(String verdict) {
        showMe("town", verdict);
        return visit(valuation(three, verdict));
    }

    /** Whether they swap, when each rates the other's basket so. */
    boolean meet(String annsVerdict, String bobsVerdict) {
        showMe("town", annsVerdict, bobsVerdict);
        return meet(valuation(three, annsVerdict), valuation(eight, bobsVerdict));
    }

    private boolean visit(BiFunction<Object, Object, Object> valuation) {
        ann = work.call("makeKid", "Ann", valuation, three);
        Object pair = work.call("visitHouse", ann, eight);
        Object kid = part(pair, "first", "visitHouse");
        expectSameKid("visitHouse()", ann, kid);
        return haveCrossed("visitHouse(): the kid's basket and the one left over", work.call("getBasket", kid), part(pair, "second", "visitHouse"));
    }

    private boolean meet(BiFunction<Object, Object, Object> annsValuation, BiFunction<Object, Object, Object> bobsValuation) {
        ann = work.call("makeKid", "Ann", annsValuation, three);
        bob = work.call("makeKid", "Bob", bobsValuation, eight);
        Object pair = work.call("meetFriend", ann, bob);
        Object first = part(pair, "first", "meetFriend");
        Object second = part(pair, "second", "meetFriend");
        expectSameKid("meetFriend(Ann, Bob).first()", ann, first);
        expectSameKid("meetFriend(Ann, Bob).second()", bob, second);
        return haveCrossed("meetFriend(): the two kids' baskets", work.call("getBasket", first), work.call("getBasket", second));
    }

    private void expectSameKid(String call, Object before, Object after) {
        expect(call + ": the kid's name", work.call("getName", before), work.call("getName", after));
        expect(call + ": whether the kid kept its valuation", true,
                work.call("getValuation", before) == work.call("getValuation", after) || rating(before).equals(rating(after)));
    }

    @SuppressWarnings("unchecked") // it is the function that makeKid was given
    String rating(Object kid) {
        isOurOwnQuestion = true;
        Object result = ((BiFunction<Object, Object, Object>) work.call("getValuation", kid)).apply(eight, three);
        isOurOwnQuestion = false;
        return work.verdictOf(result);
    }

    private boolean haveCrossed(String call, Object first, Object second) {
        String counts = countOf(first) + " and " + countOf(second);
        if (!counts.equals("3 and 8") && !counts.equals("8 and 3")) {
            expect(call, "3 and 8 oranges, in either order", counts);
        }
        return counts.equals("8 and 3");
    }
}
