package playbench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a failed assertion of JUnit or AssertJ: the test's own message, and the two values. */
final class Mismatch {
    private static final int LONGEST_MESSAGE = 400;
    private static final int MOST_SHOWN = 5;

    /** JUnit puts a type before each value when the two print alike. */
    private static final String TYPE = "([\\w.$\\[;]+)?(?:@\\p{XDigit}+)?<";
    private static final Pattern EXPECTED = Pattern.compile("(?: ==> |[;,] )?\\s?expected:? ?" + TYPE);
    private static final Pattern BUT_WAS = Pattern.compile(">,? but was:? ?" + TYPE);

    /** AssertJ's isEqualTo, after the test's own description in brackets. */
    private static final Pattern ASSERTJ = Pattern.compile("(?s)(?:\\[(.*?)\\])?\\s*(?:expected: |Expecting:\\s+<.*to be equal to:)");

    /** An assertion that JUnit 4 words in no such way, with what it expected and what it got. */
    private static final String[][] WORDLESS = {
        {"assertFalse", "false", "true"}, {"assertNotNull", "not null", "null"}, {"assertTrue", "true", "false"}
    };

    private Mismatch() {}

    static List<Object> allIn(Throwable error) {
        return partsOf(error).stream().limit(MOST_SHOWN).map(Mismatch::of).collect(Collectors.toList());
    }

    /** Each failure of an assertAll; or else the error itself. */
    static List<Throwable> partsOf(Throwable error) {
        Object several = call(error, "getFailures");
        List<Throwable> parts = new ArrayList<>();
        for (Object failure : several instanceof List ? (List<?>) several : Collections.emptyList()) {
            if (failure instanceof Throwable) {
                parts.addAll(partsOf((Throwable) failure));
            }
        }
        return parts.isEmpty() ? Collections.singletonList(error) : parts;
    }

    private static Object of(Throwable error) {
        String message = TestFailures.messageOf(error);
        boolean isJUnits = error.getStackTrace().length > 0 && error.getStackTrace()[0].getClassName().matches("(org\\.)?(junit|hamcrest)\\..*");
        if (!isJUnits && !(error instanceof AssertionError)) {
            return describe("", "no exception", tidy(Build.wordsOf(error)), "");
        }
        // JUnit 4 shortens two texts in its message to the part that differs, so ask for them whole.
        Object expected = valueOf(call(error, "getExpected"));
        Object actual = valueOf(call(error, "getActual"));
        Matcher start = EXPECTED.matcher(message);
        Matcher middle = BUT_WAS.matcher(message);
        if (start.find() && middle.find(start.end()) && message.endsWith(">")) {
            String lead = message.substring(0, start.start());
            if (expected instanceof String && actual instanceof String && !expected.equals(actual)) {
                return describe(lead, new Difference((String) expected, (String) actual, true));
            }
            String first = message.substring(start.end(), middle.start());
            String second = message.substring(middle.end(), message.length() - 1);
            if (start.group(1) != null && middle.group(1) != null && !start.group(1).equals(middle.group(1))) {
                return describe(lead, tidy(first + " (" + start.group(1) + ")"), tidy(second + " (" + middle.group(1) + ")"), "");
            }
            return describe(lead, new Difference(withoutPackage(first), withoutPackage(second), false));
        }
        Matcher assertj = ASSERTJ.matcher(message);
        if (expected != null && actual != null && assertj.lookingAt()) {
            // Some versions give a text with its quotes, and some without.
            String first = expected.toString().replaceFirst("(?s)^\"(.*)\"$", "$1");
            String second = actual.toString().replaceFirst("(?s)^\"(.*)\"$", "$1");
            boolean areTexts = expected instanceof String && actual instanceof String && message.contains("\"");
            return describe(assertj.group(1) == null ? "" : assertj.group(1), new Difference(first, second, areTexts));
        }
        String[] assertion = wordless(error);
        return describe(message.isEmpty() && assertion[1] == null ? "A check in the test failed." : message, assertion[1], assertion[2], "");
    }

    /** JUnit 5 wraps each value. */
    private static Object valueOf(Object wrapper) {
        Object value = wrapper == null ? null : call(wrapper, "getValue");
        return value == null && wrapper instanceof String ? wrapper : value;
    }

    /** Null when it has no such method. The exercise's own jars decide which classes there are. */
    private static Object call(Object receiver, String getter) {
        try {
            return receiver.getClass().getMethod(getter).invoke(receiver);
        } catch (ReflectiveOperationException none) {
            return null;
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

    private static Object describe(String message, Difference difference) {
        return describe(message, difference.expected, difference.actual, difference.note);
    }

    private static Object describe(String message, String expected, String actual, String note) {
        return Json.object("message", tidy(message), "expected", expected, "actual", actual, "note", note);
    }

    private static String withoutPackage(String text) {
        return text.replace("java.lang.", "");
    }

    static String tidy(String text) {
        return withoutPackage(text.length() > LONGEST_MESSAGE ? text.substring(0, LONGEST_MESSAGE) + "..." : text).trim();
    }
}
