package baskets.checks;

import static baskets.checks.BasketsUnderTest.expect;
import static baskets.checks.BasketsUnderTest.showMe;

import java.util.HashSet;
import java.util.Set;
import org.junit.Test;

public class ReadingChecks {
    private final BasketsUnderTest work = new BasketsUnderTest();
    private final MainRunner main = new MainRunner();

    private String describe(Object basket) {
        return work.count(basket) + (Boolean.TRUE.equals(work.call("isAppleBasket", basket)) ? " apples" : " oranges");
    }

    /** Beside a basket from the student's own makers, so that a fault in a getter costs points once. */
    @Test
    public void readsBaskets() {
        Set<String> seen = new HashSet<>();
        for (String text : new String[] {"5 oranges", "7 green apples", "120 oranges", "0 blue-green apples", "3 orange apples"}) {
            showMe("baskets", text, "5 oranges");
            String read = describe(work.call("parseBasket", text));
            expect("parseBasket(\"" + text + "\")", describe(work.basket(text)), read);
            seen.add(read);
        }
        expect("parseBasket() of five texts", "several baskets", seen.size() > 1 ? "several baskets" : "always the same");
    }

    @Test
    public void answersOneLine() {
        Set<String> seen = new HashSet<>();
        for (String[] row : new String[][] {{"7 oranges", "5 oranges", "Better"}, {"2 red apples", "9 red apples", "Worse"},
                {"4 oranges", "4 oranges", "Equal"}, {"5 oranges", "7 green apples", "Incomparable"}}) {
            String line = row[0] + " =? " + row[1];
            showMe("baskets", row[0], row[1], "main");
            String printed = main.run(line);
            String lastWord = MainRunner.lastWordOf(printed);
            // A wrong answer that comes from Compare has cost its points already.
            if (!lastWord.equals(row[2]) && !lastWord.equals(work.verdictOf(work.compare(row[0], row[1])))) {
                expect("main(), given the line " + line, row[2], printed.isEmpty() ? "no output" : printed);
            }
            seen.add(lastWord);
        }
        expect("main(), given four different lines", "several answers", seen.size() > 1 ? "several answers" : "always the same");
    }
}
