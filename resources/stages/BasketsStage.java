package baskets.checks;

import java.util.ArrayList;
import java.util.List;
import playbench.Session;

/** The driver behind the Baskets page. A basket is given as text, as in "7 green apples". */
final class BasketsStage {
    private final BasketsUnderTest work = new BasketsUnderTest();
    private final MainRunner main = new MainRunner();

    /** What the student's own functions say of the basket that their maker or parseBasket gives. */
    String describe(String text, String how) {
        Object basket = basket(text, how);
        if (basket == null) {
            return "null";
        }
        boolean isApples = Boolean.TRUE.equals(work.call("isAppleBasket", basket));
        boolean isOranges = Boolean.TRUE.equals(work.call("isOrangeBasket", basket));
        return work.count(basket) + (isApples == isOranges ? isApples ? " of both fruits" : " of neither fruit" : isApples ? " apples" : " oranges");
    }

    String compare(String first, String second, String how) {
        return work.verdictOf(work.call("Compare", basket(first, how), basket(second, how)));
    }

    String runMain(String line) {
        String printed = main.run(line);
        String lastWord = MainRunner.lastWordOf(printed);
        return BasketsUnderTest.VERDICTS.contains(lastWord) ? lastWord : Session.show(printed);
    }

    /** Each of these lines against each, a row for every second basket. The answers so far are the call's progress. */
    List<String> compareAll(String baskets) {
        List<String> answers = new ArrayList<>();
        Session.beginStep(() -> new ArrayList<>(answers));
        for (String second : baskets.split("\n")) {
            for (String first : baskets.split("\n")) {
                try {
                    answers.add(compare(first, second, "made"));
                } catch (RuntimeException | AssertionError | StackOverflowError shownWhenChosen) {
                    answers.add("");
                }
            }
        }
        return answers;
    }

    private Object basket(String text, String how) {
        return how.equals("parsed") ? work.call("parseBasket", text) : work.basket(text);
    }
}
