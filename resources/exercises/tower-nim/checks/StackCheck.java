package playbench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

/**
 * Tests a student's PureStack, operation by operation. A check leans only on operations that have
 * passed, and tries short sequences first, so each failure comes with the shortest that shows it.
 *
 * <p>It is a driver for Session. A check's "verdict" is "pass", or "fail" with the fields of its
 * Failure. One that needs elements is "untested" when there is no way to put any in, with a "reason".
 */
final class StackCheck {
    private static final String[] CHECKS = {
        "constructor", "push", "push_place", "pop", "pop_exception", "peek", "peek_exception",
        "isEmpty", "separate", "equals_text", "equals", "equals_object"
    };
    private static final int MANY = 3000;
    private static final int LONGEST_SEQUENCE = 7;

    private final Build build;
    private final Map<String, String> outcomes = new HashMap<>();
    private StackDriver.Filling filling = StackDriver.Filling.PUSH;
    private boolean canFill = true;
    private int capacity = MANY;
    private int nextCheck = 0;

    StackCheck(Build build) {
        this.build = build;
    }

    /** `verdicts` are those so far, as "push=pass pop=fatal", when a loop or an exit ended the last JVM. */
    void start(String stackClass, String verdicts) throws ClassNotFoundException {
        StackDriver.test(build, stackClass);
        for (String known : verdicts.isEmpty() ? new String[0] : verdicts.split(" ")) {
            outcomes.put(known.split("=")[0], known.split("=")[1]);
        }
    }

    /** Performs the checks up to this one, and returns its result. */
    Map<String, Object> performUpTo(String check) {
        Map<String, Object> result = null;
        while (nextCheck <= Arrays.asList(CHECKS).indexOf(check)) {
            result = perform(CHECKS[nextCheck++]);
        }
        return result;
    }

    private boolean passed(String check) {
        return "pass".equals(outcomes.get(check));
    }

    private Map<String, Object> perform(String check) {
        String known = outcomes.get(check);
        Map<String, Object> result = Json.object("verdict", "pass");
        StackDriver.check = check;
        // These run again after a restart, because they find the capacity and the filling.
        if (known == null || (check.startsWith("push") && known.equals("fail"))) {
            try {
                if (!canFill && Arrays.asList("pop", "peek", "isEmpty", "equals").contains(check)) {
                    result = Json.object("verdict", "untested", "reason", "It cannot be tested without a working push.");
                } else {
                    run(check);
                    if (check.equals("constructor") && StackDriver.latest.type().getTypeParameters().length == 0) {
                        result = Json.object("verdict", "untested", "reason", "PureStack is not generic; it should be declared as PureStack<E>.");
                    }
                }
            } catch (Failure failure) {
                result = failure.fields();
            } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
                result = Failure.ofThrown("no exception", thrown).fields();
            }
            outcomes.put(check, (String) result.get("verdict"));
        }
        if (check.equals("push") && !passed("push") && (capacity < 2 || !"fail".equals(outcomes.get(check)))) {
            replacePush();
        }
        return result;
    }

    private void run(String check) throws Failure, ReflectiveOperationException {
        switch (check) {
            case "constructor":
                StackDriver driver = new StackDriver(filling);
                Failure.attempt("a new stack", () -> driver.makeWithoutArguments("s"));
                break;
            case "push":
                checkPush();
                break;
            case "push_place":
                checkPushPlace();
                break;
            case "separate":
                checkSeparate();
                break;
            case "pop_exception":
            case "peek_exception":
                checkThrows(check.split("_")[0]);
                break;
            case "pop":
            case "peek":
            case "isEmpty":
                checkSequences(check);
                break;
            default:
                checkEquals(check);
        }
    }

    private static String element(int number) {
        return number < 26 ? String.valueOf((char) ('A' + number)) : "#" + (number + 1);
    }

    /** Judged by what the stack then holds, so that neither pop nor peek can be blamed on push. */
    private void checkPush() throws Failure, ReflectiveOperationException {
        List<String> many = new ArrayList<>();
        while (many.size() < MANY) {
            many.add(element(many.size()));
        }
        // The shortest failing run is found by halving, since every longer one fails too.
        capacity = 0;
        Failure shortest = failureOfPushing(many);
        for (int failing = MANY; shortest != null && failing - capacity > 1; ) {
            int middle = (capacity + failing) / 2;
            Failure failure = failureOfPushing(many.subList(0, middle));
            if (failure == null) {
                capacity = middle;
            } else {
                failing = middle;
                shortest = failure;
            }
        }
        if (shortest == null) {
            capacity = MANY;
            shortest = failureOfPushing(Arrays.asList("A", "A"));
        }
        if (shortest != null) {
            throw capacity == 0 && shortest.actual.contains("NullPointerException")
                    ? shortest.because("Something is still null. Does a constructor, with no return type, set each field?") : shortest;
        }
    }

    private Failure failureOfPushing(List<String> elements) throws ReflectiveOperationException {
        StackDriver driver = new StackDriver(filling);
        try {
            Object stack = Failure.attempt("no exception", () -> {
                Object made = driver.make("s");
                for (String element : elements) {
                    driver.push(made, element, StackDriver.show(element));
                }
                return made;
            });
            int held = Contents.count(stack, elements);
            Failure loss = new Failure("a stack that holds " + elements.size(), "it holds " + held);
            if (held == elements.size() || popsAll(driver, stack, elements)) {
                return null;
            }
            // With no pop to ask, elements that are out of sight, or kept twice, are shown by peek.
            return (held == 0 || held > elements.size()) && peeksEach(elements) ? null : loss;
        } catch (Failure failure) {
            return failure;
        }
    }

    /** For a stack that keeps its elements where we cannot see them, or keeps some twice. */
    private static boolean popsAll(StackDriver driver, Object stack, List<String> elements) {
        try {
            for (int i = elements.size() - 1; i >= 0; i--) {
                if (!elements.get(i).equals(driver.call(stack, "pop"))) {
                    return false;
                }
            }
            return true;
        } catch (ReflectiveOperationException | RuntimeException failed) {
            return false;
        }
    }

    private boolean peeksEach(List<String> elements) {
        List<String> sequence = new ArrayList<>();
        elements.forEach(element -> Collections.addAll(sequence, "push", "peek"));
        return failureOf(sequence.toArray(new String[0])) == null && Stub.lastCalled == null
                && failureOf("push", "pop") != null;
    }

    /** One stack must answer the same, whether or not another is in use beside it. */
    private void checkSeparate() throws Failure, ReflectiveOperationException {
        for (int others = 0; others <= 1 && !StackDriver.staticFields.isEmpty(); others++) {
            for (String plan : Arrays.asList("isEmpty", "push peek", "push pop", "push isEmpty")) {
                String alone = answerBeside(plan, -1);
                String beside = answerBeside(plan, others);
                if (!alone.equals(beside)) {
                    throw new Failure(alone, beside).because(sharingHint());
                }
            }
        }
    }

    private static String sharingHint() {
        return "All stacks share one static field (" + String.join(" or ", StackDriver.staticFields)
                + "); remove static, so that each has its own.";
    }

    /** Before the last call, a second stack is made and given so many elements; none for -1. */
    private String answerBeside(String plan, int others) throws ReflectiveOperationException {
        StackDriver driver = new StackDriver(filling);
        try {
            Object stack = driver.make("a");
            if (plan.startsWith("push")) {
                driver.push(stack, "A", "\"A\"");
            }
            Object other = others < 0 ? null : driver.make("b");
            if (others > 0) {
                driver.push(other, "B", "\"B\"");
            }
            return StackDriver.show(driver.call(stack, plan.substring(plan.indexOf(' ') + 1)));
        } catch (ReflectiveOperationException | RuntimeException thrown) {
            return "it threw " + Build.unwrap(thrown).getClass().getName();
        }
    }

    /**
     * A push that puts its element where neither pop nor peek looks is one mistake, not two or
     * three, if both are right once the stack is filled for them.
     */
    private void checkPushPlace() throws Failure {
        if (filling != StackDriver.Filling.PUSH || failureOf("push", "pop") == null) {
            return;
        }
        Failure misplaced = failureOf("push", "peek");
        if (misplaced != null && fillSoThat("push", "push", "peek", "pop", "pop")) {
            capacity = MANY;
            throw misplaced.because("push puts it where neither peek nor pop looks.");
        }
    }

    private void replacePush() {
        capacity = MANY;
        canFill = fillSoThat("push", "push", "pop") || fillSoThat("push", "push", "peek");
    }

    /** Changes to the first stand-in for push with which these calls go right, if there is one. */
    private boolean fillSoThat(String... witness) {
        for (StackDriver.Filling other : StackDriver.Filling.values()) {
            filling = other;
            if (other != StackDriver.Filling.PUSH && failureOf(witness) == null) {
                return true;
            }
        }
        filling = StackDriver.Filling.PUSH;
        return false;
    }

    private Failure failureOf(String... sequence) {
        try {
            play(Arrays.asList(sequence));
            return null;
        } catch (Failure failure) {
            return failure;
        } catch (ReflectiveOperationException unloadable) {
            return Failure.ofThrown("a new stack", unloadable);
        }
    }

    private void checkSequences(String operation) throws Failure, ReflectiveOperationException {
        List<String> alphabet = new ArrayList<>(Arrays.asList("push", operation));
        if (!operation.equals("pop") && passed("pop")) {
            alphabet.add("pop");
        }
        List<List<String>> sequences = Collections.singletonList(Collections.<String>emptyList());
        for (int length = 1; length <= LONGEST_SEQUENCE; length++) {
            List<List<String>> longer = new ArrayList<>();
            for (List<String> sequence : sequences) {
                int size = Collections.frequency(sequence, "push") - Collections.frequency(sequence, "pop");
                for (String next : alphabet) {
                    if (next.equals("push") ? size < capacity : size > 0 || next.equals("isEmpty")) {
                        List<String> extended = new ArrayList<>(sequence);
                        extended.add(next);
                        longer.add(extended);
                        if (next.equals(operation)) {
                            playAndExplain(extended);
                        }
                    }
                }
            }
            sequences = longer;
        }
        List<String> tall = new ArrayList<>(Collections.nCopies(Math.min(capacity, 200), "push"));
        tall.addAll(Collections.nCopies(tall.size(), operation));
        play(tall);
        if (operation.equals("pop")) {
            checkPopRemovesOne();
        }
    }

    /** Every shorter sequence has passed, so which one fails tells of the cause. */
    private void playAndExplain(List<String> sequence) throws Failure, ReflectiveOperationException {
        try {
            play(sequence);
        } catch (Failure failure) {
            String calls = String.join(" ", sequence);
            if (calls.equals("push peek peek")) {
                throw failure.because("peek removes the element; it must leave the stack as it is.");
            }
            throw calls.matches("push push (pop|peek)") && failure.actual.equals("\"A\"")
                    ? failure.because("That is the oldest element; a stack gives the newest.") : failure;
        }
    }

    /** Makes the calls on the stack and on a list beside it, and compares every answer. */
    private Object play(List<String> sequence) throws Failure, ReflectiveOperationException {
        StackDriver driver = new StackDriver(filling);
        Object stack = Failure.attempt("a new stack", () -> driver.make("s"));
        List<String> model = new ArrayList<>();
        int pushed = 0;
        for (String call : sequence) {
            if (call.startsWith("push")) {
                String element = element(call.equals("push") ? pushed++ : 0);
                model.add(element);
                Failure.attempt("no exception", () -> {
                    driver.push(stack, element, StackDriver.show(element));
                    return null;
                });
            } else {
                Object expected = call.equals("isEmpty") ? (Object) model.isEmpty()
                        : call.equals("pop") ? model.remove(model.size() - 1) : model.get(model.size() - 1);
                Failure.expect(expected, () -> driver.call(stack, call));
            }
        }
        return stack;
    }

    /** Two faults that distinct elements hide: removing by value, and never removing the last. */
    private void checkPopRemovesOne() throws Failure, ReflectiveOperationException {
        Failure byValue = passed("push") ? failureOf("push", "push", "push A again", "pop", "pop") : null;
        if (byValue != null) {
            throw byValue.because("remove(Object) takes out the first equal element; remove by index.");
        }
        Object stack = play(Arrays.asList("push", "pop"));
        try {
            // Only where the element is still there, or this would be a test of popping nothing.
            StackDriver driver = StackDriver.latest;
            if (Contents.count(stack, Arrays.asList("A")) > 0 && "A".equals(driver.call(stack, "pop"))) {
                throw new Failure("an empty stack", "\"A\" again");
            }
        } catch (ReflectiveOperationException judgedByAnotherCheck) {
            return;
        }
    }

    private void checkThrows(String operation) throws Failure, ReflectiveOperationException {
        String expected = "java.util.NoSuchElementException";
        for (int used = 0; used <= (passed("pop") ? 1 : 0); used++) {
            Object stack = play(used == 0 ? Collections.<String>emptyList() : Arrays.asList("push", "pop"));
            try {
                Object returned = StackDriver.latest.call(stack, operation);
                throw new Failure(expected, "it returned " + StackDriver.show(returned))
                        .because("On an empty stack, throw a NoSuchElementException.");
            } catch (NoSuchMethodException missing) {
                throw Failure.ofMissing(expected, missing);
            } catch (ReflectiveOperationException thrown) {
                Throwable cause = Build.unwrap(thrown);
                if (!(cause instanceof NoSuchElementException)) {
                    throw Failure.ofThrown(expected, thrown).because(
                            cause.getClass().getSimpleName().equals("NoSuchElementException")
                            ? "That is a class of your own; import java.util.NoSuchElementException instead."
                            : "That is the wrong exception; an empty stack must throw NoSuchElementException.");
                }
            }
        }
        Failure always = passed("push") && !passed(operation) ? failureOf("push", "push", "push", operation) : null;
        if (always != null && always.actual.contains(expected)) {
            throw always.because("It must throw only when the stack is empty.");
        }
    }

    private void checkEquals(String check) throws Failure, ReflectiveOperationException {
        EqualsCheck equality = new EqualsCheck(filling, passed("pop"), capacity);
        List<Class<?>> overloads = equality.overloads();
        if (check.equals("equals_text")) {
            for (Class<?> overload : overloads) {
                equality.checkIgnoresText(overload);
            }
        } else if (check.equals("equals_object")) {
            if (passed("equals")) {
                equality.checkTakesObject();
            }
        } else {
            Failure failure = null;
            for (Class<?> overload : overloads.isEmpty() ? Collections.<Class<?>>singletonList(Object.class) : overloads) {
                try {
                    equality.checkAnswers(overload);
                    return;
                } catch (Failure failed) {
                    failure = failed;
                }
            }
            throw "fail".equals(outcomes.get("separate")) ? failure.because(sharingHint())
                    : overloads.isEmpty() ? failure.because("Without an equals of your own, no two stacks are equal.") : failure;
        }
    }
}
