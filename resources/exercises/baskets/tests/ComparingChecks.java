package baskets.checks;

import static baskets.checks.BasketsUnderTest.expect;
import static baskets.checks.BasketsUnderTest.showMe;

import java.util.HashSet;
import java.util.Set;
import org.junit.Test;

/** The exercise does not say how two empty baskets of different fruit compare. */
public class ComparingChecks {
    private final BasketsUnderTest work = new BasketsUnderTest();

    private Object compare(String first, String second) {
        showMe("baskets", first, second);
        return work.compare(first, second);
    }

    /** It asks only the one question, so that a fault in another costs only "results". */
    private void expectVerdict(String first, String second, String verdict) {
        Object result = compare(first, second);
        if (!work.is(verdict, result)) {
            expect("Compare(" + first + ", " + second + ")", verdict, work.verdictOf(result));
        }
    }

    /** So that code which always gives one answer earns nothing. */
    private void expectOtherThan(String first, String second, String verdict) {
        if (work.is(verdict, compare(first, second))) {
            expect("Compare(" + first + ", " + second + ")", "not " + verdict, verdict);
        }
    }

    @Test
    public void knowsItsFruit() {
        for (String text : new String[] {"5 oranges", "7 green apples", "0 oranges", "0 red apples", "2 orange apples"}) {
            showMe("baskets", text, "5 oranges");
            expect("isAppleBasket(" + text + ")", text.endsWith("apples"), work.call("isAppleBasket", work.basket(text)));
            expect("isOrangeBasket(" + text + ")", text.endsWith("oranges"), work.call("isOrangeBasket", work.basket(text)));
        }
    }

    @Test
    public void countsItsFruit() {
        for (String text : new String[] {"5 oranges", "7 green apples", "0 oranges", "1000 red apples"}) {
            showMe("baskets", text, "5 oranges");
            expect("numberOfFruit(" + text + ")", text.split(" ")[0], work.count(work.basket(text)));
        }
    }

    @Test
    public void givesOneResult() {
        Set<String> seen = new HashSet<>();
        for (String second : new String[] {"3 oranges", "5 oranges", "7 oranges", "7 green apples"}) {
            String verdict = work.verdictOf(compare("5 oranges", second));
            if (!BasketsUnderTest.VERDICTS.contains(verdict)) {
                expect("Compare(5 oranges, " + second + ")", "just one of the four results", verdict);
            }
            seen.add(verdict);
        }
        expect("Compare() of four different pairs", "several results", seen.size() > 1 ? "several results" : "always the same");
    }

    @Test
    public void prefersTheFullerBasket() {
        for (String[] pair : new String[][] {{"7 oranges", "5 oranges"}, {"10 red apples", "9 red apples"}, {"1 oranges", "0 oranges"}}) {
            expectVerdict(pair[0], pair[1], "Better");
            expectVerdict(pair[1], pair[0], "Worse");
            expectOtherThan(pair[1], pair[0], "Better");
        }
    }

    @Test
    public void findsEqualBaskets() {
        for (String text : new String[] {"5 oranges", "7 green apples", "0 oranges", "1000 oranges"}) {
            expectVerdict(text, text, "Equal");
        }
        expectOtherThan("5 oranges", "6 oranges", "Equal");
    }

    /** Beside baskets of one colour, so that a fault in the counts costs points once. */
    @Test
    public void ignoresColour() {
        Set<String> seen = new HashSet<>();
        for (int count = 4; count <= 6; count++) {
            String usual = work.verdictOf(compare("5 red apples", count + " red apples"));
            expect("Compare(5 red apples, " + count + " green apples)", usual, work.verdictOf(compare("5 red apples", count + " green apples")));
            seen.add(usual);
        }
        expect("Compare() of 5 apples with 4, 5 and 6", "several results", seen.size() > 1 ? "several results" : "always the same");
    }

    @Test
    public void cannotCompareApplesWithOranges() {
        for (String oranges : new String[] {"5 oranges", "7 oranges", "9 oranges", "0 oranges"}) {
            expectVerdict(oranges, "7 green apples", "Incomparable");
            expectVerdict("7 green apples", oranges, "Incomparable");
        }
        expectOtherThan("5 oranges", "6 oranges", "Incomparable");
    }
}
