import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Random;
import java.util.function.BiFunction;

/** A basket is its text and a result a letter. A valuation takes the held basket first, and rates the second. */
public class Baskets {
    public static String makeAppleBasket(int n, String colour) { return n + " " + colour + " apples"; }
    public static String makeOrangeBasket(int n) { return n + " oranges"; }
    public static boolean isAppleBasket(String b) { return b.endsWith("apples"); }
    public static boolean isOrangeBasket(String b) { return !isAppleBasket(b); }
    public static long numberOfFruit(String b) { return Long.parseLong(b.substring(0, b.indexOf(' '))); }
    public static String parseBasket(String text) { return text.trim(); }

    public static char Compare(String a, String b) {
        long gap = numberOfFruit(a) - numberOfFruit(b);
        return isAppleBasket(a) ^ isAppleBasket(b) ? '?' : gap == 0 ? '=' : gap > 0 ? '>' : '<';
    }

    public static boolean isBetter(char r) { return r == '>'; }
    public static boolean isWorse(char r) { return r == '<'; }
    public static boolean isEqual(char r) { return r == '='; }
    public static boolean isIncomparable(char r) { return r == '?'; }

    public static Child makeKid(String name, BiFunction<String, String, Character> rate, String b) { return new Child(name, rate, b); }
    public static String getName(Child k) { return k.name; }
    public static String getBasket(Child k) { return new String(k.basket); }
    public static BiFunction<String, String, Character> getValuation(Child k) { return k.rate::apply; }

    private static boolean agree(String views) {
        return !views.contains("<") && (!views.contains("?") || new Random().nextInt(2) == 0);
    }

    public static Two<Child, String> visitHouse(Child k, String offer) {
        boolean swap = agree("" + k.rate.apply(k.basket, offer));
        return new Two<>(makeKid(k.name, k.rate, swap ? offer : k.basket), swap ? k.basket : offer);
    }

    public static Two<Child, Child> meetFriend(Child a, Child b) {
        boolean swap = agree("" + a.rate.apply(a.basket, b.basket) + b.rate.apply(b.basket, a.basket));
        return new Two<>(makeKid(a.name, a.rate, swap ? b.basket : a.basket), makeKid(b.name, b.rate, swap ? a.basket : b.basket));
    }

    public static void main(String[] words) throws IOException {
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
        char r = Compare(parseBasket(line.substring(0, line.indexOf('='))), parseBasket(line.substring(line.indexOf('?') + 1)));
        System.out.print(new String[] {"Better", "Worse", "Equal", "Incomparable"}["><=?".indexOf(r)]);
    }
}

class Child {
    final String name;
    final BiFunction<String, String, Character> rate;
    final String basket;

    Child(String name, BiFunction<String, String, Character> rate, String basket) {
        this.name = name;
        this.rate = rate;
        this.basket = basket;
    }
}

class Two<A, B> {
    private final A a;
    private final B b;

    Two(A a, B b) {
        this.a = a;
        this.b = b;
    }

    A first() { return a; }
    B second() { return b; }
}
