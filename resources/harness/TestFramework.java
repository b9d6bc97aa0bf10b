package playbench;

import java.util.List;
import java.util.Set;

/**
 * One version of JUnit. Each is in junit/, and is compiled against the exercise's own jars.
 * A test is named as "lab.CounterTest#countsUp".
 */
public interface TestFramework {
    /**
     * A scope is a test, or a class with its nested classes, or "" for JUnit itself. A test may
     * start many times, once for each of its cases.
     */
    interface Listener {
        void started(String scope);

        void passed(String test);

        /** `which` tells a test's cases apart, or is empty. */
        void failed(String scope, String which, Throwable thrown);

        void skipped(String scope, String reason);
    }

    /** The classes are one class of tests and its inner classes. */
    void run(List<Class<?>> classes, Set<String> tests, Listener listener);
}
