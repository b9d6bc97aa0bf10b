package playbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns what a failing test threw into what a student needs: expected, actual, and where. */
final class TestFailures {
    private static final int LONGEST_TEXT = 400;
    private static final int MOST_CAUSES = 8;

    /** As both versions of JUnit word it, after the test's own message. */
    private static final Pattern COMPARISON =
            Pattern.compile("(?s)(.*?)(?: ==> |[;,] )?\\s*expected:? ?<(.*)>,? but was:? ?<(.*)>");

    /** An assertion that JUnit 4 words in no such way, with what it expected and what it got. */
    private static final String[][] WORDLESS = {
        {"assertFalse", "false", "true"}, {"assertNotNull", "not null", "null"}, {"assertTrue", "true", "false"}
    };

    private final Build build;

    /** Java tells only the first test why a class could not start. */
    private Map<String, Object> failedStart;

    TestFailures(Build build) {
        this.build = build;
    }

    /** The stub is the name of a method that was called and does not compile, or null. */
    Map<String, Object> describe(Throwable thrown, String stub) {
        Map<String, Object> failure = Json.object("event", "failed", "stub", stub);
        if (thrown == null) {
            return failure;
        }
        if (failedStart != null && thrown instanceof NoClassDefFoundError && String.valueOf(thrown.getMessage()).startsWith("Could not initialize")) {
            return failedStart;
        }
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = thrown; cause != null && causes.size() < MOST_CAUSES; cause = cause.getCause()) {
            causes.add(cause);
        }
        for (Throwable cause : causes) {
            StackTraceElement[] stack = cause.getStackTrace();
            if (!build.studentsLine(stack).isEmpty()) {
                failure.put("line", build.studentsLine(stack));
                failure.put("unwritten", cause instanceof UnsupportedOperationException && build.studentClasses().contains(stack[0].getClassName()));
            }
            for (StackTraceElement frame : stack) {
                failedStart = frame.getMethodName().equals("<clinit>") ? failure : failedStart;
            }
        }
        addWords(failure, Build.unwrap(thrown));
        List<Object> frames = new ArrayList<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (build.isProvided(frame.getClassName()) && frames.size() < MOST_CAUSES) {
                frames.add(Json.object("class", frame.getClassName(), "place", frame.getFileName() + ":" + frame.getLineNumber()));
            }
        }
        failure.put("frames", frames);
        return failure;
    }

    private void addWords(Map<String, Object> failure, Throwable error) {
        String message = error.getMessage() == null ? "" : error.getMessage();
        Matcher comparison = COMPARISON.matcher(message.length() > 20 * LONGEST_TEXT ? "" : message);
        boolean isJUnits = error.getStackTrace().length > 0 && error.getStackTrace()[0].getClassName().matches("(org\\.)?(junit|hamcrest)\\..*");
        if (error instanceof OutOfMemoryError) {
            put(failure, "It ran out of memory.", null, null);
        } else if (!isJUnits && !(error instanceof AssertionError) && !error.getClass().getSimpleName().equals("TestTimedOutException")) {
            put(failure, "", "no exception", build.describe(error).replaceFirst("^\\S+\\.java:\\d+: ", ""));
        } else if (comparison.matches()) {
            put(failure, comparison.group(1), whole(error, "getExpected", comparison.group(2)), whole(error, "getActual", comparison.group(3)));
        } else {
            String[] assertion = wordless(error);
            put(failure, message.isEmpty() && assertion[1] == null ? "A check in the test failed." : message, assertion[1], assertion[2]);
        }
    }

    private static String[] wordless(Throwable error) {
        String outermost = "";
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!frame.getClassName().matches("(org\\.)?junit\\..*")) {
                break;
            }
            outermost = frame.getMethodName();
        }
        for (String[] assertion : WORDLESS) {
            if (assertion[0].equals(outermost)) {
                return assertion;
            }
        }
        return new String[3];
    }

    /** JUnit 4 shortens two texts to the part that differs, which beginners misread. */
    private static String whole(Throwable error, String getter, String shortened) {
        try {
            Object value = error.getClass().getMethod(getter).invoke(error);
            return value instanceof String ? '"' + (String) value + '"' : shortened;
        } catch (ReflectiveOperationException none) {
            return shortened;
        }
    }

    private static void put(Map<String, Object> failure, String message, String expected, String actual) {
        failure.put("message", tidy(message));
        failure.put("expected", tidy(expected));
        failure.put("actual", tidy(actual));
    }

    private static String tidy(String text) {
        if (text == null) {
            return null;
        }
        return (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text).replace("java.lang.", "").trim();
    }
}
