import java.util.Scanner;
import java.util.function.BiFunction;

/** Nothing is static, and a valuation is asked how the held basket stands to the offer. */
class Baskets {
    sealed interface Basket permits Apples, Oranges {}
    record Apples(int count, String colour) implements Basket {}
    record Oranges(int count) implements Basket {}
    enum Rank { BETTER, WORSE, EQUAL, INCOMPARABLE }
    record Kid(String name, BiFunction<Basket, Basket, Rank> taste, Basket basket) {}
    record Pair<A, B>(A first, B second) {}

    static final Scanner INPUT = new Scanner(System.in);

    Basket makeAppleBasket(int count, String colour) { return new Apples(count, colour); }
    Basket makeOrangeBasket(int count) { return new Oranges(count); }
    boolean isAppleBasket(Basket basket) { return basket instanceof Apples; }
    boolean isOrangeBasket(Basket basket) { return basket instanceof Oranges; }
    int numberOfFruit(Basket basket) { return basket instanceof Apples apples ? apples.count() : ((Oranges) basket).count(); }

    Rank Compare(Basket left, Basket right) {
        if (left.getClass() != right.getClass()) {
            return Rank.INCOMPARABLE;
        }
        return switch (Integer.signum(numberOfFruit(left) - numberOfFruit(right))) {
            case 1 -> Rank.BETTER;
            case 0 -> Rank.EQUAL;
            default -> Rank.WORSE;
        };
    }

    boolean isBetter(Rank rank) { return rank == Rank.BETTER; }
    boolean isWorse(Rank rank) { return rank == Rank.WORSE; }
    boolean isEqual(Rank rank) { return rank == Rank.EQUAL; }
    boolean isIncomparable(Rank rank) { return rank == Rank.INCOMPARABLE; }

    Kid makeKid(String name, BiFunction<Basket, Basket, Rank> taste, Basket basket) { return new Kid(name, taste, basket); }
    String getName(Kid kid) { return kid.name(); }
    Basket getBasket(Kid kid) { return kid.basket(); }
    BiFunction<Basket, Basket, Rank> getValuation(Kid kid) { return kid.taste(); }

    double chance(Kid kid, Basket offer) {
        return switch (kid.taste().apply(kid.basket(), offer)) {
            case BETTER -> 0;
            case INCOMPARABLE -> 0.5;
            default -> 1;
        };
    }

    Pair<Kid, Basket> visitHouse(Kid kid, Basket offer) {
        if (Math.random() < chance(kid, offer)) {
            return new Pair<>(makeKid(kid.name(), kid.taste(), offer), kid.basket());
        }
        return new Pair<>(kid, offer);
    }

    Pair<Kid, Kid> meetFriend(Kid one, Kid two) {
        if (Math.random() < Math.min(chance(one, two.basket()), chance(two, one.basket()))) {
            return new Pair<>(makeKid(one.name(), one.taste(), two.basket()), makeKid(two.name(), two.taste(), one.basket()));
        }
        return new Pair<>(one, two);
    }

    Basket parseBasket(String text) {
        String[] words = text.split(" ");
        return text.endsWith("oranges") ? new Oranges(Integer.parseInt(words[0])) : new Apples(Integer.parseInt(words[0]), words[1]);
    }

    void main() {
        System.out.print("Is it Better or Worse? ");
        String[] sides = INPUT.nextLine().split(" =\\? ");
        INPUT.close();
        String rank = Compare(parseBasket(sides[0]), parseBasket(sides[1])).name();
        System.out.println(rank.charAt(0) + rank.substring(1).toLowerCase());
    }
}
