package playbench;

import java.io.File;
import java.io.IOException;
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
 * <p>It is a driver for Session. While it runs, it tells events that name some "tests": either
 * "running", which means that they are to blame if Java ends now, or their result. TestResult.h
 * lists the results.
 */
final class TestHost implements TestFramework.Listener {
    private final Build build;
    private final TestFailures failures;
    private final Map<String, TestFramework> frameworks = new HashMap<>();

    private volatile Collection<String> running = Collections.emptyList();

    /** A pass is reported only when its group ends, since a later case or @AfterAll may still fail. */
    private final Set<String> unsettled = new LinkedHashSet<>();
    private final Set<String> passedSoFar = new HashSet<>();
    private final Map<String, String> skipReasons = new HashMap<>();

    TestHost(Build build) {
        this.build = build;
        failures = new TestFailures(build);
    }

    /** A path that ends in a slash is a folder. */
    void writeDataFile(String path, byte[] content) throws IOException {
        new File(path.substring(0, path.lastIndexOf('/') + 1)).mkdirs();
        if (!path.endsWith("/")) {
            Files.write(new File(path).toPath(), content);
        }
    }

    /** Both are lines. A group of tests is its runner's name and then the tests, joined by spaces. */
    void run(String resourceFolders, String groups) throws IOException {
        List<URL> resources = new ArrayList<>();
        for (String folder : resourceFolders.isEmpty() ? new String[0] : resourceFolders.split("\n")) {
            resources.add(new File(folder).toURI().toURL());
        }
        ClassLoader loader = build.newLoader(new URLClassLoader(resources.toArray(new URL[0])));
        loader.setDefaultAssertionStatus(true); // as an IDE runs tests
        Thread.currentThread().setContextClassLoader(loader);
        for (String group : groups.split("\n")) {
            List<String> words = Arrays.asList(group.split(" "));
            unsettled.addAll(words.subList(1, words.size()));
            runGroup(loader, words.get(0));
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

    /** The tests in this scope that have no result yet. */
    private List<String> concerned(String scope) {
        List<String> tests = new ArrayList<>(unsettled);
        tests.removeIf(test -> !scope.isEmpty() && !test.equals(scope) && !test.startsWith(scope + "#") && !test.startsWith(scope + "$"));
        return tests;
    }

    @Override
    public void started(String scope) {
        running = scope.contains("#") ? Collections.singletonList(scope) : concerned(scope);
        System.clearProperty(WorkUnderTest.CASE_PROPERTY);
        Session.beginStep(() -> System.getProperty(WorkUnderTest.CASE_PROPERTY));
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
        if (isOutOfMemory) {
            Session.freeSpareMemory();
        }
        Map<String, Object> event = Session.withStep(failures.describe(thrown));
        event.put("case", which);
        settle(tests, event);
        Stub.lastCalled = null;
        // The next test gets a new Java, with its memory free and no loop of this test's left running.
        if (!tests.isEmpty() && (isOutOfMemory || !build.lineUnderWay().isEmpty())) {
            Runtime.getRuntime().halt(0);
        }
    }

    private void settle(Collection<String> tests, Map<String, Object> event) {
        if (!tests.isEmpty()) {
            tell(tests, event);
            unsettled.removeAll(new HashSet<>(tests));
        }
    }

    private static void tell(Collection<String> tests, Map<String, Object> event) {
        event.put("tests", tests);
        Session.tell(event);
    }
}
