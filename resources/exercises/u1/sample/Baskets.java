import comp1110.lib.*;
import java.util.function.BiFunction;
import static comp1110.lib.Functions.*;
import static comp1110.testing.Comp1110Unit.*;
import static java.io.IO.*;

public class Baskets {
    enum Result { Better, Worse, Equal, Incomparable }

    /** Apples have a colour, and oranges have none. */
    record Basket(int count, Maybe<String> colour) {}

    record Kid(String name, BiFunction<Basket, Basket, Result> valuation, Basket basket) {}

    /** So many apples of one colour. */
    Basket makeAppleBasket(int count, String colour) {
        return new Basket(count, new Something<>(colour));
    }

    /** So many oranges. */
    Basket makeOrangeBasket(int count) {
        return new Basket(count, new Nothing<>());
    }

    /** Whether it is for apples. */
    boolean isAppleBasket(Basket basket) {
        return basket.colour() instanceof Something;
    }

    /** Whether it is for oranges. */
    boolean isOrangeBasket(Basket basket) {
        return !isAppleBasket(basket);
    }

    /** How many it holds. */
    int numberOfFruit(Basket basket) {
        return basket.count();
    }

    /** How the first basket stands to the second. */
    Result Compare(Basket a, Basket b) {
        return isAppleBasket(a) != isAppleBasket(b) ? Result.Incomparable
                : a.count() > b.count() ? Result.Better : a.count() < b.count() ? Result.Worse : Result.Equal;
    }

    /** Whether it is Better. */
    boolean isBetter(Result result) {
        return result == Result.Better;
    }

    /** Whether it is Worse. */
    boolean isWorse(Result result) {
        return result == Result.Worse;
    }

    /** Whether it is Equal. */
    boolean isEqual(Result result) {
        return result == Result.Equal;
    }

    /** Whether it is Incomparable. */
    boolean isIncomparable(Result result) {
        return result == Result.Incomparable;
    }

    /** A kid who holds that basket. */
    Kid makeKid(String name, BiFunction<Basket, Basket, Result> valuation, Basket basket) {
        return new Kid(name, valuation, basket);
    }

    /** The kid's name. */
    String getName(Kid kid) {
        return kid.name();
    }

    /** How the kid rates an offer. */
    BiFunction<Basket, Basket, Result> getValuation(Kid kid) {
        return kid.valuation();
    }

    /** What the kid holds. */
    Basket getBasket(Kid kid) {
        return kid.basket();
    }

    /** The same kid with another basket. */
    Kid holding(Kid kid, Basket basket) {
        return new Kid(kid.name(), kid.valuation(), basket);
    }

    /** Nobody may be opposed, and one coin decides for all who are undecided. */
    boolean agree(Result one, Result other) {
        return !isWorse(one) && !isWorse(other) && (!isIncomparable(one) && !isIncomparable(other) || RandomNumber(2) == 0);
    }

    /** The kid afterwards, and the basket that is left. */
    Pair<Kid, Basket> visitHouse(Kid kid, Basket offered) {
        return agree(kid.valuation().apply(offered, kid.basket()), Result.Better)
                ? new Pair<>(holding(kid, offered), kid.basket()) : new Pair<>(kid, offered);
    }

    /** Both kids afterwards. */
    Pair<Kid, Kid> meetFriend(Kid a, Kid b) {
        return agree(a.valuation().apply(b.basket(), a.basket()), b.valuation().apply(a.basket(), b.basket()))
                ? new Pair<>(holding(a, b.basket()), holding(b, a.basket())) : new Pair<>(a, b);
    }

    /** From "5 oranges" or "7 green apples". */
    Basket parseBasket(String text) {
        int count = StringToInt(SubString(text, 0, IndexOf(" ", text)));
        return EndsWith(text, "oranges") ? makeOrangeBasket(count)
                : makeAppleBasket(count, SubString(text, IndexOf(" ", text) + 1, LastIndexOf(" ", text)));
    }

    void main() {
        String line = readln();
        int sign = IndexOf(" =? ", line);
        println(Compare(parseBasket(SubString(line, 0, sign)), parseBasket(SubString(line, sign + 4))));
    }

    void test() {
        runAsTest(() -> testEqual(Result.Equal, Compare(makeOrangeBasket(2), parseBasket("2 oranges"))));
    }
}
