package playbench.course;

import comp1110.testing.Comp1110Unit;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.regex.Pattern;

/** What came of a student's own test function, with our kit or with the course's library. */
public record OwnTests(int tests, int failed) {
    /** Both libraries print a line like this for each test. */
    private static final Pattern RESULT = Pattern.compile("Test #?\\d+ (passed|succeeded|failed)[.!]\\s*");

    /** Throws NoSuchMethodException when the class has no test function. */
    public static OwnTests run(Class<?> type) throws ReflectiveOperationException {
        Method test = type.getDeclaredMethod("test");
        test.setAccessible(true);
        int[] counts = new int[2];
        PrintStream screen = System.out;
        System.setOut(new PrintStream(screen, true) {
            @Override
            public void println(String line) {
                if (RESULT.matcher(String.valueOf(line)).matches()) {
                    counts[0]++;
                    counts[1] += line.contains("failed") ? 1 : 0;
                }
                super.println(line);
            }
        });
        try {
            test.invoke(Modifier.isStatic(test.getModifiers()) ? null : instanceOf(type));
        } finally {
            System.setOut(screen);
        }
        // Checks that were made outside runAsTest count as tests of their own.
        int checks = (int) Comp1110Unit.getRunTests();
        int failedChecks = checks - (int) Comp1110Unit.getPassedTests();
        return counts[0] == 0 ? new OwnTests(checks, failedChecks) : new OwnTests(counts[0], Math.max(counts[1], Math.min(1, failedChecks)));
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    @Override
    public String toString() {
        return (tests - failed) + " of " + tests + " tests passed.";
    }
}
