import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Checks one overload of a stack's equals, on the smallest pairs of stacks first. */
final class PlaybenchEqualsCheck {
    /** An element whose equality and text have nothing to do with each other. */
    static final class Token implements Comparable<Token> {
        private final int value;
        private final String text;

        Token(int value, String text) {
            this.value = value;
            this.text = text;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Token && ((Token) other).value == value;
        }

        @Override
        public int hashCode() {
            return value;
        }

        @Override
        public int compareTo(Token other) {
            return Integer.compare(value, other.value);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** Bottom first. A small letter is an equal copy of the capital; "-" is a pop. */
    private static final String[][] PAIRS = {
        {"", ""}, {"A", ""}, {"", "A"}, {"A", "A"}, {"A", "B"}, {"A", "a"}, {"A", "AA"}, {"AA", "A"},
        {"A", "AB"}, {"AB", "A"}, {"B", "AB"}, {"AB", "B"}, {"AB", "AB"}, {"AB", "BA"}, {"AB", "AC"},
        {"AB", "CB"}, {"ABC", "ADC"}, {"ABC", "abc"}, {"AB-", "A"}, {"AB-", "AC-"}, {"A-", ""}
    };

    private final PlaybenchStackDriver.Filling filling;
    private final boolean popWorks;
    private final int capacity;

    PlaybenchEqualsCheck(PlaybenchStackDriver.Filling filling, boolean popWorks, int capacity) {
        this.filling = filling;
        this.popWorks = popWorks;
        this.capacity = capacity;
    }

    /** The parameter types of the overloads that can take a stack. */
    List<Class<?>> overloads() throws ReflectiveOperationException {
        PlaybenchStackDriver driver = new PlaybenchStackDriver(filling);
        List<Class<?>> found = new ArrayList<>();
        for (Method method : driver.methods()) {
            if (method.getName().equals("equals") && method.getParameterCount() == 1
                    && method.getParameterTypes()[0].isAssignableFrom(driver.type())) {
                found.add(method.getParameterTypes()[0]);
            }
        }
        return found;
    }

    void checkAnswers(Class<?> overload) throws PlaybenchFailure, ReflectiveOperationException {
        for (String[] pair : PAIRS) {
            if (Math.max(pair[0].length(), pair[1].length()) <= capacity && (popWorks || !pair[0].contains("-"))) {
                checkPair(overload, pair[0], pair[1]);
            }
        }
        PlaybenchStackDriver driver = new PlaybenchStackDriver(filling);
        Object stack = build(driver, "a", "AB", new ArrayList<>());
        PlaybenchFailure.expect(true, () -> driver.callEquals(overload, stack, stack));
    }

    /** What only equals(Object) can be asked. */
    void checkTakesObject() throws PlaybenchFailure, ReflectiveOperationException {
        checkPair(Object.class, "", "");
        for (Object other : Arrays.asList("A", null)) {
            PlaybenchStackDriver driver = new PlaybenchStackDriver(filling);
            Object stack = build(driver, "a", "", new ArrayList<>());
            PlaybenchFailure.expect(false, () -> driver.callEquals(Object.class, stack, other));
        }
    }

    /** Fails only when the answer follows the text both ways, which no other mistake does. */
    void checkIgnoresText(Class<?> overload) throws PlaybenchFailure, ReflectiveOperationException {
        if (Boolean.FALSE.equals(compare(overload, new Token(1, "x"), new Token(1, "y")))
                && Boolean.TRUE.equals(compare(overload, new Token(1, "x"), new Token(2, "x")))) {
            throw new PlaybenchFailure("false: the elements print alike, but are not equal", "true: it compares text");
        }
        // For a toString that takes only strings: two elements against one that prints as both.
        for (String joint : Arrays.asList(", ", ",", " ", "\n", "")) {
            if (Boolean.FALSE.equals(compare(overload, "A" + joint + "B", "A", "A"))
                    && Boolean.TRUE.equals(compare(overload, "A" + joint + "A", "A", "A"))) {
                throw new PlaybenchFailure("false: one element is not two", "true: it compares text");
            }
        }
    }

    private Object compare(Class<?> overload, Object one, Object... others) throws ReflectiveOperationException {
        PlaybenchStackDriver driver = new PlaybenchStackDriver(filling);
        try {
            Object a = driver.make("a");
            driver.push(a, one, one instanceof Token ? "one" : PlaybenchStackDriver.show(one).replace("\n", "\\n"));
            Object b = driver.make("b");
            for (Object other : others) {
                driver.push(b, other, other instanceof Token ? "another" : PlaybenchStackDriver.show(other));
            }
            return driver.callEquals(overload, a, b);
        } catch (ReflectiveOperationException | RuntimeException unrelated) {
            return null;
        }
    }

    private void checkPair(Class<?> overload, String one, String other) throws PlaybenchFailure, ReflectiveOperationException {
        PlaybenchStackDriver driver = new PlaybenchStackDriver(filling);
        List<String> inA = new ArrayList<>();
        List<String> inB = new ArrayList<>();
        Object a = build(driver, "a", one, inA);
        Object b = build(driver, "b", other, inB);
        int heldBefore = driver.countHeld(a, inA) + driver.countHeld(b, inB);
        PlaybenchFailure.expect(inA.equals(inB), () -> driver.callEquals(overload, a, b));

        if (driver.countHeld(a, inA) + driver.countHeld(b, inB) < heldBefore) {
            throw new PlaybenchFailure("both stacks as they were", "equals removed elements");
        }
        while (popWorks && inA.size() + inB.size() > 0) {
            Object stack = inA.isEmpty() ? b : a;
            List<String> left = inA.isEmpty() ? inB : inA;
            PlaybenchFailure.expect(left.remove(left.size() - 1), () -> driver.call(stack, "pop"));
        }
    }

    private static Object build(PlaybenchStackDriver driver, String name, String plan, List<String> contents) throws PlaybenchFailure {
        return PlaybenchFailure.attempt("no exception", () -> {
            Object stack = driver.make(name);
            for (char letter : plan.toCharArray()) {
                if (letter == '-') {
                    driver.call(stack, "pop");
                    contents.remove(contents.size() - 1);
                } else {
                    String element = String.valueOf(Character.toUpperCase(letter)).intern();
                    boolean copy = Character.isLowerCase(letter);
                    String shown = PlaybenchStackDriver.show(element);
                    driver.push(stack, copy ? new String(element) : element, copy ? "new String(" + shown + ")" : shown);
                    contents.add(element);
                }
            }
            return stack;
        });
    }
}
