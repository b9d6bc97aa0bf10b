import java.util.Random;
import java.util.Scanner;
import java.util.function.BiFunction;

public class Baskets {
    enum Result { Better, Worse, Equal, Incomparable }

    static final class Basket {
        final int count;
        final String colour; // null for oranges

        Basket(int count, String colour) {
            this.count = count;
            this.colour = colour;
        }
    }

    static final class Kid {
        final String name;
        final BiFunction<Basket, Basket, Result> valuation;
        final Basket basket;

        Kid(String name, BiFunction<Basket, Basket, Result> valuation, Basket basket) {
            this.name = name;
            this.valuation = valuation;
            this.basket = basket;
        }
    }

    static final class Pair<A, B> {
        private final A first;
        private final B second;

        Pair(A first, B second) {
            this.first = first;
            this.second = second;
        }

        A first() {
            return first;
        }

        B second() {
            return second;
        }
    }

    private static final Random COIN = new Random();

    static Basket makeAppleBasket(int count, String colour) {
        return new Basket(count, colour);
    }

    static Basket makeOrangeBasket(int count) {
        return new Basket(count, null);
    }

    static boolean isAppleBasket(Basket basket) {
        return basket.colour != null;
    }

    static boolean isOrangeBasket(Basket basket) {
        return basket.colour == null;
    }

    static int numberOfFruit(Basket basket) {
        return basket.count;
    }

    static Result Compare(Basket a, Basket b) {
        if (isAppleBasket(a) != isAppleBasket(b)) {
            return Result.Incomparable;
        }
        return a.count > b.count ? Result.Better : a.count < b.count ? Result.Worse : Result.Equal;
    }

    static boolean isBetter(Result result) {
        return result == Result.Better;
    }

    static boolean isWorse(Result result) {
        return result == Result.Worse;
    }

    static boolean isEqual(Result result) {
        return result == Result.Equal;
    }

    static boolean isIncomparable(Result result) {
        return result == Result.Incomparable;
    }

    static Kid makeKid(String name, BiFunction<Basket, Basket, Result> valuation, Basket basket) {
        return new Kid(name, valuation, basket);
    }

    static String getName(Kid kid) {
        return kid.name;
    }

    static BiFunction<Basket, Basket, Result> getValuation(Kid kid) {
        return kid.valuation;
    }

    static Basket getBasket(Kid kid) {
        return kid.basket;
    }

    static Kid holding(Kid kid, Basket basket) {
        return new Kid(kid.name, kid.valuation, basket);
    }

    static Pair<Kid, Basket> visitHouse(Kid kid, Basket offered) {
        Result view = kid.valuation.apply(offered, kid.basket);
        boolean swaps = view == Result.Incomparable ? COIN.nextBoolean() : view != Result.Worse;
        return swaps ? new Pair<>(holding(kid, offered), kid.basket) : new Pair<>(kid, offered);
    }

    static Pair<Kid, Kid> meetFriend(Kid a, Kid b) {
        Result viewOfA = a.valuation.apply(b.basket, a.basket);
        Result viewOfB = b.valuation.apply(a.basket, b.basket);
        boolean opposed = viewOfA == Result.Worse || viewOfB == Result.Worse;
        boolean undecided = viewOfA == Result.Incomparable || viewOfB == Result.Incomparable;
        boolean swaps = !opposed && (!undecided || COIN.nextBoolean());
        return swaps ? new Pair<>(holding(a, b.basket), holding(b, a.basket)) : new Pair<>(a, b);
    }

    static Basket parseBasket(String text) {
        String[] words = text.trim().split(" ");
        int count = Integer.parseInt(words[0]);
        return words.length == 2 ? makeOrangeBasket(count) : makeAppleBasket(count, words[1]);
    }

    public static void main(String[] arguments) {
        String[] sides = new Scanner(System.in).nextLine().split("=\\?");
        System.out.println(Compare(parseBasket(sides[0]), parseBasket(sides[1])));
    }
}
