package playbench;

import java.util.Set;

/** One version of JUnit. Each is in junit/, and is compiled against the exercise's own jars. */
public interface TestFramework {
    /** A method may start many times, with other parameters. Any other name means the whole class. */
    interface Listener {
        void started(String method);

        /** What was thrown is null for a pass. `which` tells a method's cases apart, or is empty. */
        void finished(String method, String which, Throwable thrown);

        void skipped(String method, String reason);
    }

    void run(Class<?> testClass, Set<String> methods, Listener listener);
}
