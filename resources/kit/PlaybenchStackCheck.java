import java.io.IOException;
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
 * <p>It prints a line for each check: name, "pass" or "fail", and for a failure the calls, what was
 * expected and what happened, separated by tabs. A loop is "late" and an exit "fatal"; both end the run.
 * A check that needs elements is "untested" when there is no way to put any in.
 * Started again with the outcomes so far as arguments (pop=fatal), it goes on from there.
 */
public final class PlaybenchStackCheck {
    private static final String[] CHECKS = {
        "constructor", "push", "push_place", "pop", "pop_exception", "peek", "peek_exception",
        "isEmpty", "equals_text", "equals", "equals_object"
    };
    private static final int MANY = 3000;
    private static final int LONGEST_SEQUENCE = 7;
    private static final long PATIENCE_MS = 4000;

    private final PlaybenchStreams streams = new PlaybenchStreams();
    private final Map<String, String> outcomes = new HashMap<>();
    private PlaybenchStackDriver.Filling filling = PlaybenchStackDriver.Filling.PUSH;
    private boolean canFill = true;
    private int capacity = MANY;
    private volatile String current = "";

    private PlaybenchStackCheck() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        PlaybenchStackCheck checker = new PlaybenchStackCheck();
        for (String known : arguments) {
            checker.outcomes.put(known.split("=")[0], known.split("=")[1]);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> checker.die("fatal", "it called System.exit")));
        for (String check : CHECKS) {
            checker.current = check;
            Thread worker = new Thread(() -> checker.perform(check));
            worker.start();
            worker.join(PATIENCE_MS);
            if (worker.isAlive()) {
                checker.die("late", "it did not return within " + PATIENCE_MS / 1000 + " seconds");
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private void die(String outcome, String how) {
        report(current + "\t" + outcome + "\t" + new PlaybenchFailure("the call to return", how).getMessage());
        Runtime.getRuntime().halt(0);
    }

    private void report(String line) {
        try {
            streams.writeLine(line);
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
    }

    private boolean passed(String check) {
        return "pass".equals(outcomes.get(check));
    }

    private void perform(String check) {
        String known = outcomes.get(check);
        // These run again after a restart, because they find the capacity and the filling.
        if (known == null || (check.startsWith("push") && known.equals("fail"))) {
            String outcome = "pass";
            try {
                if (!canFill && Arrays.asList("pop", "peek", "isEmpty", "equals").contains(check)) {
                    outcome = "untested";
                } else {
                    run(check);
                }
            } catch (PlaybenchFailure failure) {
                outcome = "fail\t" + failure.getMessage();
            } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
                outcome = "fail\t" + new PlaybenchFailure("no exception", "it threw " + PlaybenchStreams.describe(thrown)).getMessage();
            }
            outcomes.put(check, outcome.split("\t")[0]);
            report(check + "\t" + outcome);
        }
        if (check.equals("push") && !passed("push") && (capacity < 2 || !"fail".equals(outcomes.get(check)))) {
            replacePush();
        }
    }

    private void run(String check) throws PlaybenchFailure, ReflectiveOperationException {
        switch (check) {
            case "constructor":
                PlaybenchStackDriver driver = new PlaybenchStackDriver(filling);
                PlaybenchFailure.attempt("a new stack", () -> driver.makeWithoutArguments("s"));
                break;
            case "push":
                checkPush();
                break;
            case "push_place":
                checkPushPlace();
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
    private void checkPush() throws PlaybenchFailure, ReflectiveOperationException {
        List<String> many = new ArrayList<>();
        while (many.size() < MANY) {
            many.add(element(many.size()));
        }
        // The shortest failing run is found by halving, since every longer one fails too.
        capacity = 0;
        PlaybenchFailure shortest = failureOfPushing(many);
        for (int failing = MANY; shortest != null && failing - capacity > 1; ) {
            int middle = (capacity + failing) / 2;
            PlaybenchFailure failure = failureOfPushing(many.subList(0, middle));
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
            throw shortest;
        }
    }

    private PlaybenchFailure failureOfPushing(List<String> elements) throws ReflectiveOperationException {
        PlaybenchStackDriver driver = new PlaybenchStackDriver(filling);
        try {
            Object stack = PlaybenchFailure.attempt("no exception", () -> {
                Object made = driver.make("s");
                for (String element : elements) {
                    driver.push(made, element, PlaybenchStackDriver.show(element));
                }
                return made;
            });
            int held = driver.countHeld(stack, elements);
            PlaybenchFailure loss = new PlaybenchFailure("a stack that holds " + elements.size(), "it holds " + held);
            return held == elements.size() || popsAll(driver, stack, elements) ? null : loss;
        } catch (PlaybenchFailure failure) {
            return failure;
        }
    }

    /** For a stack that keeps its elements where we cannot see them, or keeps some twice. */
    private static boolean popsAll(PlaybenchStackDriver driver, Object stack, List<String> elements) {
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

    /**
     * A push that puts its element where neither pop nor peek looks is one mistake, not two or
     * three, if both are right once the stack is filled for them.
     */
    private void checkPushPlace() throws PlaybenchFailure {
        if (filling != PlaybenchStackDriver.Filling.PUSH || failureOf("push", "pop") == null) {
            return;
        }
        PlaybenchFailure misplaced = failureOf("push", "peek");
        if (misplaced != null && fillSoThat("push", "push", "peek", "pop", "pop")) {
            capacity = MANY;
            throw misplaced.because("push puts it where neither peek nor pop looks");
        }
    }

    private void replacePush() {
        capacity = MANY;
        canFill = fillSoThat("push", "push", "pop") || fillSoThat("push", "push", "peek");
    }

    /** Changes to the first stand-in for push with which these calls go right, if there is one. */
    private boolean fillSoThat(String... witness) {
        for (PlaybenchStackDriver.Filling other : PlaybenchStackDriver.Filling.values()) {
            filling = other;
            if (other != PlaybenchStackDriver.Filling.PUSH && failureOf(witness) == null) {
                return true;
            }
        }
        filling = PlaybenchStackDriver.Filling.PUSH;
        return false;
    }

    private PlaybenchFailure failureOf(String... sequence) {
        try {
            play(Arrays.asList(sequence));
            return null;
        } catch (PlaybenchFailure failure) {
            return failure;
        } catch (ReflectiveOperationException unloadable) {
            return new PlaybenchFailure("a new stack", "it threw " + PlaybenchStreams.describe(unloadable));
        }
    }

    private void checkSequences(String operation) throws PlaybenchFailure, ReflectiveOperationException {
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
                            play(extended);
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

    /** Makes the calls on the stack and on a list beside it, and compares every answer. */
    private Object play(List<String> sequence) throws PlaybenchFailure, ReflectiveOperationException {
        PlaybenchStackDriver driver = new PlaybenchStackDriver(filling);
        Object stack = PlaybenchFailure.attempt("a new stack", () -> driver.make("s"));
        List<String> model = new ArrayList<>();
        int pushed = 0;
        for (String call : sequence) {
            if (call.startsWith("push")) {
                String element = element(call.equals("push") ? pushed++ : 0);
                model.add(element);
                PlaybenchFailure.attempt("no exception", () -> {
                    driver.push(stack, element, PlaybenchStackDriver.show(element));
                    return null;
                });
            } else {
                Object expected = call.equals("isEmpty") ? (Object) model.isEmpty()
                        : call.equals("pop") ? model.remove(model.size() - 1) : model.get(model.size() - 1);
                PlaybenchFailure.expect(expected, () -> driver.call(stack, call));
            }
        }
        return stack;
    }

    /** Two faults that distinct elements hide: removing by value, and never removing the last. */
    private void checkPopRemovesOne() throws PlaybenchFailure, ReflectiveOperationException {
        if (passed("push")) {
            play(Arrays.asList("push", "push", "push A again", "pop", "pop"));
        }
        Object stack = play(Arrays.asList("push", "pop"));
        try {
            // Only where the element is still there, or this would be a test of popping nothing.
            PlaybenchStackDriver driver = PlaybenchStackDriver.latest;
            if (driver.countHeld(stack, Arrays.asList("A")) > 0 && "A".equals(driver.call(stack, "pop"))) {
                throw new PlaybenchFailure("an empty stack", "\"A\" again");
            }
        } catch (ReflectiveOperationException judgedByAnotherCheck) {
            return;
        }
    }

    private void checkThrows(String operation) throws PlaybenchFailure, ReflectiveOperationException {
        String expected = "java.util.NoSuchElementException";
        for (int used = 0; used <= (passed("pop") ? 1 : 0); used++) {
            Object stack = play(used == 0 ? Collections.<String>emptyList() : Arrays.asList("push", "pop"));
            Object returned = PlaybenchFailure.attempt(expected, () -> {
                try {
                    return "it returned " + PlaybenchStackDriver.show(PlaybenchStackDriver.latest.call(stack, operation));
                } catch (ReflectiveOperationException thrown) {
                    if (PlaybenchStreams.unwrap(thrown) instanceof NoSuchElementException) {
                        return null;
                    }
                    throw thrown;
                }
            });
            if (returned != null) {
                throw new PlaybenchFailure(expected, returned.toString());
            }
        }
    }

    private void checkEquals(String check) throws PlaybenchFailure, ReflectiveOperationException {
        PlaybenchEqualsCheck equality = new PlaybenchEqualsCheck(filling, passed("pop"), capacity);
        List<Class<?>> overloads = equality.overloads();
        if (check.equals("equals_text")) {
            for (Class<?> overload : overloads) {
                equality.checkIgnoresText(overload);
            }
        } else if (check.equals("equals_object")) {
            equality.checkTakesObject();
            // Answers that were wrong through every overload have been paid for already.
            if (passed("equals")) {
                equality.checkAnswers(Object.class);
            }
        } else {
            PlaybenchFailure failure = null;
            for (Class<?> overload : overloads.isEmpty() ? Collections.<Class<?>>singletonList(Object.class) : overloads) {
                try {
                    equality.checkAnswers(overload);
                    return;
                } catch (PlaybenchFailure failed) {
                    failure = failed;
                }
            }
            throw failure;
        }
    }
}
