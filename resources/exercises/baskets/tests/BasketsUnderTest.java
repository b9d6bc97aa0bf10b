package baskets.checks;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import playbench.WorkUnderTest;

/** The student's Baskets, whatever types it uses. */
final class BasketsUnderTest extends WorkUnderTest {
    static final List<String> VERDICTS = Arrays.asList("Better", "Worse", "Equal", "Incomparable");

    BasketsUnderTest() {
        this(BasketsUnderTest.class.getClassLoader());
    }

    BasketsUnderTest(ClassLoader loader) {
        super(loader, "Baskets", "makeAppleBasket makeOrangeBasket isAppleBasket isOrangeBasket numberOfFruit Compare isBetter isWorse isEqual "
                + "isIncomparable makeKid getName getValuation getBasket visitHouse meetFriend parseBasket");
    }

    /** A pair is anything with first() and second(). */
    static Object part(Object pair, String which, String function) {
        for (Class<?> kind = pair == null ? null : pair.getClass(); kind != null; kind = kind.getSuperclass()) {
            for (Method method : kind.getDeclaredMethods()) {
                if (method.getName().equals(which) && method.getParameterCount() == 0) {
                    return invoke(method, pair);
                }
            }
        }
        throw new AssertionError(function + "() must return a pair, which has first() and second().");
    }

    /** From "5 oranges" or "7 green apples", without the student's parseBasket. */
    Object basket(String text) {
        String[] words = text.split(" ");
        int count = Integer.parseInt(words[0]);
        return words.length == 2 ? call("makeOrangeBasket", count) : call("makeAppleBasket", count, words[1]);
    }

    String count(Object basket) {
        return String.valueOf(call("numberOfFruit", basket));
    }

    Object compare(String first, String second) {
        return call("Compare", basket(first), basket(second));
    }

    boolean is(String verdict, Object result) {
        return Boolean.TRUE.equals(call("is" + verdict, result));
    }

    /** "Better"; or when the four questions disagree, "Better and Equal" or "none of the four". */
    String verdictOf(Object result) {
        List<String> held = new ArrayList<>(VERDICTS);
        held.removeIf(verdict -> !is(verdict, result));
        return held.isEmpty() ? "none of the four" : String.join(" and ", held);
    }

    /** Unlike JUnit's own, it does not put a description such as "a swap" in quotes. */
    static void expect(String call, Object expected, Object actual) {
        if (!String.valueOf(expected).equals(String.valueOf(actual))) {
            throw new AssertionError(call + " expected:<" + expected + "> but was:<" + actual + ">");
        }
    }
}
