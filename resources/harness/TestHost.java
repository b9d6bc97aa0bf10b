package playbench;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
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
 * <p>After the classes, the input holds a password and three lists, each after its count: the data
 * files, as a path and bytes; the folders of resources; and the groups of tests, as a runner's name
 * and the tests joined by spaces. The input ends when a test's time is up.
 *
 * <p>Each line of output is the password and then JSON, so nothing that a student writes can pass
 * for one. It names some "tests" and an "event": either "running", which means that they are to
 * blame if Java ends now, or their result. TestResult.h lists the results.
 */
public final class TestHost implements TestFramework.Listener {
    private final Streams streams = new Streams();
    private final Build build = new Build(streams);
    private final String password = streams.readText();
    private final TestFailures failures = new TestFailures(build);
    private final Map<String, TestFramework> frameworks = new HashMap<>();

    private volatile Collection<String> running = Collections.emptyList();

    /** A pass is reported only when its group ends, since a later case or @AfterAll may still fail. */
    private final Set<String> unsettled = new LinkedHashSet<>();
    private final Set<String> passedSoFar = new HashSet<>();
    private final Map<String, String> skipReasons = new HashMap<>();

    /** Given up when the student's code has taken all the rest, so that we can say so. */
    private byte[] spareMemory = new byte[1 << 20];

    private TestHost() throws IOException {}

    public static void main(String[] arguments) throws IOException {
        new TestHost().runAll();
        Runtime.getRuntime().halt(0); // whatever threads are left
    }

    private void runAll() throws IOException {
        writeDataFiles();
        URL[] resources = new URL[streams.readNumber()];
        for (int i = 0; i < resources.length; i++) {
            resources[i] = new File(streams.readText()).toURI().toURL();
        }
        List<String[]> groups = new ArrayList<>();
        for (int count = streams.readNumber(); count > 0; count--) {
            groups.add(new String[] {streams.readText(), streams.readText()});
        }
        ClassLoader loader = build.newLoader(new URLClassLoader(resources));
        loader.setDefaultAssertionStatus(true); // as an IDE runs tests
        Thread.currentThread().setContextClassLoader(loader);
        watchForTheEnd();
        for (String[] group : groups) {
            unsettled.addAll(Arrays.asList(group[1].split(" ")));
            runGroup(loader, group[0]);
        }
    }

    /** A path that ends in a slash is a folder. */
    private void writeDataFiles() throws IOException {
        for (int count = streams.readNumber(); count > 0; count--) {
            String path = streams.readText();
            byte[] content = streams.readBytes();
            new File(path.substring(0, path.lastIndexOf('/') + 1)).mkdirs();
            if (!path.endsWith("/")) {
                Files.write(new File(path).toPath(), content);
            }
        }
    }

    private void runGroup(ClassLoader loader, String runner) {
        started("");
        try {
            Set<Class<?>> classes = new LinkedHashSet<>();
            for (String test : concerned("")) {
                try {
                    classes.add(loader.loadClass(test.substring(0, test.indexOf('#'))));
                } catch (ClassNotFoundException | LinkageError error) {
                    failed(test, "", error);
                }
            }
            if (!frameworks.containsKey(runner)) {
                frameworks.put(runner, (TestFramework) loader.loadClass(runner).getConstructor().newInstance());
            }
            frameworks.get(runner).run(new ArrayList<>(classes), new HashSet<>(unsettled), this);
        } catch (OutOfMemoryError error) { // which JUnit 5 lets through
            fail(running, "", error);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
            failed("", "", error);
        }
        for (String test : concerned("")) {
            settle(Collections.singleton(test), passedSoFar.contains(test) ? Json.object("event", "passed")
                    : Json.object("event", "skipped", "message", skipReasons.getOrDefault(test, "JUnit did not run it")));
        }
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

    /** The tests in this scope that have no result yet. */
    private List<String> concerned(String scope) {
        List<String> tests = new ArrayList<>(unsettled);
        tests.removeIf(test -> !scope.isEmpty() && !test.equals(scope) && !test.startsWith(scope + "#") && !test.startsWith(scope + "$"));
        return tests;
    }

    @Override
    public void started(String scope) {
        running = scope.contains("#") ? Collections.singletonList(scope) : concerned(scope);
        tell(running, Json.object("event", "running", "in_test", scope.contains("#")));
    }

    @Override
    public void passed(String test) {
        failIfAStubWasCalled(test);
        passedSoFar.add(test);
    }

    @Override
    public void failed(String scope, String which, Throwable thrown) {
        if (scope.isEmpty() && failures.missingClass(thrown).isEmpty()) {
            settle(concerned(scope), Json.object("event", "junit_broke", "message", TestFailures.rootOf(thrown).toString()));
        } else {
            fail(concerned(scope), which, thrown);
        }
    }

    @Override
    public void skipped(String scope, String reason) {
        failIfAStubWasCalled(scope);
        concerned(scope).forEach(test -> skipReasons.putIfAbsent(test, reason == null ? "" : reason));
    }

    /** A test that catches everything must not pass on a method that does not compile. */
    private void failIfAStubWasCalled(String scope) {
        if (Stub.lastCalled != null) {
            fail(concerned(scope), "", new AssertionError());
        }
    }

    private void fail(Collection<String> tests, String which, Throwable thrown) {
        boolean isOutOfMemory = TestFailures.rootOf(thrown) instanceof OutOfMemoryError;
        spareMemory = isOutOfMemory ? null : spareMemory;
        Map<String, Object> event = failures.describe(thrown);
        event.put("stub", Stub.lastCalled);
        event.put("case", which);
        settle(tests, event);
        Stub.lastCalled = null;
        // The next test gets a new Java, with its memory free and no loop of this test's left running.
        if (!tests.isEmpty() && (isOutOfMemory || !lineUnderWay().isEmpty())) {
            Runtime.getRuntime().halt(0);
        }
    }

    private void settle(Collection<String> tests, Map<String, Object> event) {
        if (!tests.isEmpty()) {
            tell(tests, event);
            unsettled.removeAll(new HashSet<>(tests));
        }
    }

    private synchronized void tell(Collection<String> tests, Map<String, Object> event) {
        event.put("tests", tests);
        try {
            streams.write("\n" + password + Json.write(event) + "\n");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
