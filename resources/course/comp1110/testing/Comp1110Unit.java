package comp1110.testing;

import java.util.Arrays;
import java.util.Objects;

/** A check that fails is printed and counted, and the test goes on. */
public class Comp1110Unit {
    /** Two doubles that are closer than this are equal. */
    public static double EPSILON = 1e-9;

    private static long tests;

    /** Both count the checks of the present test. */
    private static long checks;
    private static long passed;

    public static long getPassedTests() { return passed; }
    public static long getRunTests() { return checks; }

    public static void runAsTest(Runnable test) {
        checks = 0;
        passed = 0;
        boolean hasEnded = false;
        try {
            test.run();
            hasEnded = true;
        } catch (RuntimeException | StackOverflowError thrown) {
            report("It threw " + thrown, thrown);
        }
        System.out.println("Test " + ++tests + (hasEnded && passed == checks ? " passed." : " failed."));
    }

    public static void testEqual(Object one, Object other) { testEqual(one, other, one + " differs from " + other); }
    public static void testEqual(Object one, Object other, String message) { testTrue(areEqual(one, other), message); }
    public static void testNotEqual(Object one, Object other) { testNotEqual(one, other, one + " is the same as " + other); }
    public static void testNotEqual(Object one, Object other, String message) { testFalse(areEqual(one, other), message); }
    public static void testTrue(boolean claim) { testTrue(claim, "This should be true"); }
    public static void testFalse(boolean claim) { testFalse(claim, "This should be false"); }
    public static void testFalse(boolean claim, String message) { testTrue(!claim, message); }

    public static void testTrue(boolean claim, String message) {
        checks++;
        if (claim) {
            passed++;
        } else {
            report(message, new Throwable());
        }
    }

    private static boolean areEqual(Object one, Object other) {
        return Objects.equals(widened(one), widened(other)) || (one instanceof Double a && other instanceof Double b && Math.abs(a - b) < EPSILON);
    }

    /** So that 1 and 1L are equal. */
    private static Object widened(Object value) {
        return value instanceof Integer number ? Long.valueOf(number) : value;
    }

    /** With the innermost line that is neither Java's nor this library's. */
    private static void report(String message, Throwable where) {
        System.out.println(message + Arrays.stream(where.getStackTrace())
                .filter(frame -> frame.getModuleName() == null && !frame.getClassName().matches("(comp1110|playbench)\\..*"))
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")").findFirst().orElse(""));
    }
}
