package playbench;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Checks one overload of a stack's equals, on the smallest pairs of stacks first. */
final class EqualsCheck {
    /** An element whose equality and text have nothing to do with each other. */
    static final class Token implements Comparable<Token> {
        private final int value;
        private final String text;

        Token(int value, String text) {
            this.value = value;
            this.text = text;
        }

        /** "x#1": its text, and then its value. */
        String label() {
            return text + "#" + value;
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

    private static final String TEXT_HINT = "Compare the elements with equals, and not what toString gives.";

    private final StackDriver.Filling filling;
    private final boolean popWorks;
    private final int capacity;

    EqualsCheck(StackDriver.Filling filling, boolean popWorks, int capacity) {
        this.filling = filling;
        this.popWorks = popWorks;
        this.capacity = capacity;
    }

    /** The parameter types of the overloads that can take a stack. */
    List<Class<?>> overloads() throws ReflectiveOperationException {
        StackDriver driver = new StackDriver(filling);
        List<Class<?>> found = new ArrayList<>();
        for (Method method : driver.methods()) {
            if (method.getName().equals("equals") && method.getParameterCount() == 1
                    && method.getParameterTypes()[0].isAssignableFrom(driver.type())) {
                found.add(method.getParameterTypes()[0]);
            }
        }
        return found;
    }

    void checkAnswers(Class<?> overload) throws Failure, ReflectiveOperationException {
        for (String[] pair : PAIRS) {
            if (Math.max(pair[0].length(), pair[1].length()) <= capacity && (popWorks || !pair[0].contains("-"))) {
                try {
                    checkPair(overload, pair[0], pair[1]);
                } catch (Failure failure) {
                    // The same pair has just passed with one element in both stacks.
                    throw pair[1].equals("a") && failure.actual.equals("false")
                            ? failure.because("Elements are compared with ==; use equals.") : failure;
                }
            }
        }
        StackDriver driver = new StackDriver(filling);
        Object stack = build(driver, "a", "AB", new ArrayList<>());
        Failure.expect(true, () -> driver.callEquals(overload, stack, stack));
    }

    /** What only equals(Object) can be asked. */
    void checkTakesObject() throws Failure, ReflectiveOperationException {
        try {
            checkAnswers(Object.class);
        } catch (Failure failure) {
            throw overloads().contains(Object.class) ? failure
                    : failure.because("equals(PureStack) does not override equals(Object); make the parameter an Object.");
        }
        for (Object other : Arrays.asList("A", null)) {
            StackDriver driver = new StackDriver(filling);
            Object stack = build(driver, "a", "", new ArrayList<>());
            try {
                Failure.expect(false, () -> driver.callEquals(Object.class, stack, other));
            } catch (Failure failure) {
                throw failure.because("Test with instanceof first: anything that is not a stack is not equal.");
            }
        }
    }

    /** Fails only when the answer follows the text both ways, which no other mistake does. */
    void checkIgnoresText(Class<?> overload) throws Failure, ReflectiveOperationException {
        if (Boolean.FALSE.equals(compare(overload, new Token(1, "x"), new Token(1, "y")))
                && Boolean.TRUE.equals(compare(overload, new Token(1, "x"), new Token(2, "x")))) {
            throw new Failure("false: the elements print alike, but are not equal", "true: it compares text").because(TEXT_HINT);
        }
        // For a toString that takes only strings: two elements against one that prints as both.
        for (String joint : Arrays.asList(", ", ",", " ", "\n", "")) {
            if (Boolean.FALSE.equals(compare(overload, "A" + joint + "B", "A", "A"))
                    && Boolean.TRUE.equals(compare(overload, "A" + joint + "A", "A", "A"))) {
                throw new Failure("false: one element is not two", "true: it compares text").because(TEXT_HINT);
            }
        }
    }

    private Object compare(Class<?> overload, Object one, Object... others) throws ReflectiveOperationException {
        StackDriver driver = new StackDriver(filling);
        try {
            Object a = driver.make("a");
            driver.push(a, one, one instanceof Token ? "one" : StackDriver.show(one).replace("\n", "\\n"));
            Object b = driver.make("b");
            for (Object other : others) {
                driver.push(b, other, other instanceof Token ? "another" : StackDriver.show(other));
            }
            return driver.callEquals(overload, a, b);
        } catch (ReflectiveOperationException | RuntimeException unrelated) {
            return null;
        }
    }

    private void checkPair(Class<?> overload, String one, String other) throws Failure, ReflectiveOperationException {
        StackDriver driver = new StackDriver(filling);
        List<String> inA = new ArrayList<>();
        List<String> inB = new ArrayList<>();
        Object a = build(driver, "a", one, inA);
        Object b = build(driver, "b", other, inB);
        int heldBefore = Contents.count(a, inA) + Contents.count(b, inB);
        Failure.expect(inA.equals(inB), () -> driver.callEquals(overload, a, b));

        Failure removal = Contents.count(a, inA) + Contents.count(b, inB) >= heldBefore ? null
                : new Failure("both stacks as they were", "equals removed elements").because("equals must leave both stacks as it found them.");
        // Where pop works it has the last word, since a stack may keep spare copies out of sight.
        if (removal != null && !popWorks && Contents.count(a, inA) + Contents.count(b, inB) < inA.size() + inB.size()) {
            throw removal;
        }
        while (popWorks && inA.size() + inB.size() > 0) {
            Object stack = inA.isEmpty() ? b : a;
            List<String> left = inA.isEmpty() ? inB : inA;
            try {
                Failure.expect(left.remove(left.size() - 1), () -> driver.call(stack, "pop"));
            } catch (Failure changed) {
                throw removal != null ? removal : changed;
            }
        }
    }

    private static Object build(StackDriver driver, String name, String plan, List<String> contents) throws Failure {
        return Failure.attempt("no exception", () -> {
            Object stack = driver.make(name);
            for (char letter : plan.toCharArray()) {
                if (letter == '-') {
                    driver.call(stack, "pop");
                    contents.remove(contents.size() - 1);
                } else {
                    String element = String.valueOf(Character.toUpperCase(letter)).intern();
                    boolean copy = Character.isLowerCase(letter);
                    String shown = StackDriver.show(element);
                    driver.push(stack, copy ? new String(element) : element, copy ? "new String(" + shown + ")" : shown);
                    contents.add(element);
                }
            }
            return stack;
        });
    }
}
