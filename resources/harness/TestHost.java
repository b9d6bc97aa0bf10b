package playbench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Runs an instructor's JUnit tests on one team's classes.
 *
 * <p>After the classes, the input holds a password, and a count of test classes, each with its name,
 * its runner's name, and its methods joined by spaces. The input ends when a test's time is up.
 * Each line of output is the password and then JSON, so nothing that a student writes can pass for
 * one. It names a "class" and its "methods", and its "event" is one of:
 * running (they are to blame if Java ends now), passed, skipped, failed, late, exited.
 */
public final class TestHost implements TestFramework.Listener {
    private final Streams streams = new Streams();
    private final Build build = new Build(streams);
    private final String password = streams.readText();
    private final TestFailures failures = new TestFailures(build);

    private volatile String className = "";
    private volatile Collection<String> running = Collections.emptyList();
    private final Set<String> unsettled = new LinkedHashSet<>();
    private final Set<String> passedSoFar = new HashSet<>();

    /** Given up when the student's code has taken all the rest, so that we can say so. */
    private byte[] spareMemory = new byte[1 << 20];

    private TestHost() throws IOException {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        new TestHost().runAll();
        Runtime.getRuntime().halt(0); // whatever threads are left
    }

    private void runAll() throws IOException, ReflectiveOperationException {
        List<String[]> classes = new ArrayList<>();
        for (int count = streams.readNumber(); count > 0; count--) {
            classes.add(new String[] {streams.readText(), streams.readText(), streams.readText()});
        }
        ClassLoader loader = build.newLoader();
        loader.setDefaultAssertionStatus(true); // as an IDE runs tests
        Thread.currentThread().setContextClassLoader(loader);
        Map<String, TestFramework> frameworks = new HashMap<>();
        for (String[] testClass : classes) {
            if (!frameworks.containsKey(testClass[1])) {
                frameworks.put(testClass[1], (TestFramework) loader.loadClass(testClass[1]).getConstructor().newInstance());
            }
        }
        watchForTheEnd();
        for (String[] testClass : classes) {
            className = testClass[0];
            unsettled.addAll(Arrays.asList(testClass[2].split(" ")));
            runClass(loader, frameworks.get(testClass[1]));
        }
    }

    private void runClass(ClassLoader loader, TestFramework framework) {
        passedSoFar.clear();
        started("");
        try {
            framework.run(loader.loadClass(className), new HashSet<>(unsettled), this);
        } catch (OutOfMemoryError error) { // which JUnit 5 lets through
            fail(running, "", error);
        } catch (ClassNotFoundException | RuntimeException | LinkageError error) {
            finished("", "", error);
        }
        skipped("", "JUnit did not run it");
        settle(unsettled, Json.object("event", "passed"));
    }

    private void watchForTheEnd() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop("exited")));
        Thread watcher = new Thread(() -> {
            try {
                streams.readLetter();
            } catch (IOException closed) {
                // It means the same as the end of the input.
            }
            stop("late");
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    private void stop(String event) {
        spareMemory = null;
        try {
            tell(running, Json.object("event", event, "line", lineUnderWay()));
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Where any thread is in the student's code; "" when none is. */
    private String lineUnderWay() {
        return Thread.getAllStackTraces().values().stream().map(build::studentsLine).filter(line -> !line.isEmpty())
                .findFirst().orElse("");
    }

    /** The method itself; or for the whole class, those that have no result yet. */
    private Collection<String> concerned(String method) {
        List<String> methods = new ArrayList<>(unsettled);
        boolean isWholeClass = method.isEmpty() || method.equals("initializationError");
        methods.removeIf(other -> isWholeClass ? passedSoFar.contains(other) : !other.equals(method));
        return methods;
    }

    @Override
    public void started(String method) {
        running = method.isEmpty() ? concerned(method) : Collections.singletonList(method);
        tell(running, Json.object("event", "running"));
    }

    @Override
    public void finished(String method, String which, Throwable thrown) {
        // A test that catches everything must not pass on a method that does not compile.
        if (thrown != null || Stub.lastCalled != null) {
            fail(concerned(method), which, thrown);
        } else {
            passedSoFar.add(method);
        }
    }

    @Override
    public void skipped(String method, String reason) {
        if (Stub.lastCalled != null) {
            fail(concerned(method), "", null);
        }
        settle(concerned(method), Json.object("event", "skipped", "message", reason == null ? "" : reason));
    }

    private void fail(Collection<String> methods, String which, Throwable thrown) {
        boolean isOutOfMemory = thrown instanceof OutOfMemoryError;
        spareMemory = isOutOfMemory ? null : spareMemory;
        Map<String, Object> event = failures.describe(thrown, Stub.lastCalled);
        event.put("case", which);
        settle(methods, event);
        Stub.lastCalled = null;
        // The next test gets a new Java, with its memory free and no loop of this test's left running.
        if (!methods.isEmpty() && (isOutOfMemory || !lineUnderWay().isEmpty())) {
            Runtime.getRuntime().halt(0);
        }
    }

    private void settle(Collection<String> methods, Map<String, Object> event) {
        if (!methods.isEmpty()) {
            tell(methods, event);
            unsettled.removeAll(new ArrayList<>(methods));
        }
    }

    private synchronized void tell(Collection<String> methods, Map<String, Object> event) {
        event.put("class", className);
        event.put("methods", methods);
        try {
            streams.write("\n" + password + Json.write(event) + "\n");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
