package playbench;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds in what a failing test threw why it failed, and where. TestResult.h describes the result. */
final class TestFailures {
    private static final int MOST_CAUSES = 8;
    private static final String NOT_INITIALISED = "Could not initialize class ";

    /** As every version of JUnit words a missed timeout. */
    private static final Pattern TIMEOUT =
            Pattern.compile("(?:timed out after|exceeded timeout of) (\\d{1,9}) (ms|(?:nano|micro|milli)?second|minute|hour)");

    private final Build build;

    /** By the class's name. Java tells only the first test why a class could not start. */
    private final Map<String, Throwable> startFailures = new HashMap<>();

    TestFailures(Build build) {
        this.build = build;
    }

    Map<String, Object> describe(Throwable whole) {
        // An exception inside assertAll tells more than the wrong answers beside it.
        Throwable thrown = Mismatch.partsOf(whole).stream().filter(part -> !(part instanceof AssertionError)).findFirst().orElse(whole);
        Throwable startFailure = startFailureIn(thrown);
        Throwable error = startFailure == null ? Build.unwrap(thrown) : startFailure;
        Map<String, Object> failure = Json.object("event", "failed", "line", "", "frames", framesOf(thrown),
                "missing_class", missingClass(thrown), "message", Mismatch.tidy(messageOf(error)));
        for (Throwable cause : causesOf(error)) {
            String line = build.studentsLine(cause);
            failure.put("line", line.isEmpty() ? failure.get("line") : line);
        }
        Throwable root = rootOf(error);
        Matcher timeout = TIMEOUT.matcher(messageOf(error));
        if (root instanceof OutOfMemoryError) {
            failure.put("event", messageOf(root).contains("native thread") ? "thread_limit" : "memory_limit");
        } else if (root instanceof IOException && messageOf(root).matches(".*(No space left on device|File too large).*")) {
            failure.put("event", "disk_limit");
        } else if (timeout.find()) {
            failure.put("event", "timeout");
            failure.put("timeout_ms", millisecondsIn(timeout));
        } else if (root instanceof UnsupportedOperationException && isThrownByStudent(root)) {
            failure.put("event", "unwritten");
        } else if (startFailure != null) {
            failure.put("event", "start_failure");
            failure.put("message", Mismatch.tidy(Build.wordsOf(error)));
        } else {
            boolean isMissing = !missingClass(thrown).isEmpty() || root instanceof NoSuchMethodException || root instanceof NoSuchFieldException;
            failure.put("event", isMissing ? "missing_member" : "failed");
            failure.put("mismatches", Mismatch.allIn(error));
        }
        Throwable noFile = find(error, cause -> cause instanceof FileNotFoundException || cause instanceof NoSuchFileException);
        failure.put("missing_file", noFile == null ? "" : Mismatch.tidy(messageOf(noFile).replaceFirst(" \\([^(]*\\)$", "")));
        return failure;
    }

    /** The simple name of a class that could not be found; or "". */
    String missingClass(Throwable thrown) {
        Throwable absent = find(thrown, ClassNotFoundException.class::isInstance);
        String name = absent == null ? "" : messageOf(absent);
        return name.startsWith("org.junit.") ? "" : name.replaceFirst(".*\\.", "").replaceFirst("\\$.*", "");
    }

    /** What a static field or block threw, now or in an earlier test; or null. */
    private Throwable startFailureIn(Throwable thrown) {
        Throwable again = find(thrown, cause -> cause instanceof NoClassDefFoundError && messageOf(cause).startsWith(NOT_INITIALISED));
        if (again != null) {
            return startFailures.getOrDefault(messageOf(again).substring(NOT_INITIALISED.length()), rootOf(again));
        }
        Throwable first = null;
        for (Throwable cause : causesOf(thrown)) {
            for (StackTraceElement frame : cause.getStackTrace()) {
                if (frame.getMethodName().equals("<clinit>") && !(cause instanceof ExceptionInInitializerError)) {
                    first = first == null ? cause : first;
                    startFailures.putIfAbsent(frame.getClassName(), first);
                }
            }
        }
        return first;
    }

    private boolean isThrownByStudent(Throwable error) {
        return Arrays.stream(error.getStackTrace()).limit(1).anyMatch(frame -> build.studentClasses().contains(frame.getClassName()));
    }

    /** The innermost lines of the tests. */
    private List<Object> framesOf(Throwable thrown) {
        List<Object> frames = new ArrayList<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (build.isProvided(frame.getClassName()) && frames.size() < MOST_CAUSES) {
                frames.add(Json.object("class", frame.getClassName(), "place", frame.getFileName() + ":" + frame.getLineNumber()));
            }
        }
        return frames;
    }

    private static long millisecondsIn(Matcher timeout) {
        String unit = timeout.group(2).replace("ms", "milli").replaceFirst("(?<=.)second", "") + "s";
        return Duration.of(Long.parseLong(timeout.group(1)), ChronoUnit.valueOf(unit.toUpperCase(Locale.ROOT))).toMillis();
    }

    static String messageOf(Throwable error) {
        return error.getMessage() == null ? "" : error.getMessage();
    }

    static Throwable rootOf(Throwable thrown) {
        List<Throwable> causes = causesOf(thrown);
        return causes.get(causes.size() - 1);
    }

    private static Throwable find(Throwable thrown, Predicate<Throwable> wanted) {
        return causesOf(thrown).stream().filter(wanted).findFirst().orElse(null);
    }

    /** Itself first. */
    private static List<Throwable> causesOf(Throwable thrown) {
        List<Throwable> causes = new ArrayList<>(Collections.singleton(thrown));
        for (Throwable cause = thrown.getCause(); cause != null && causes.size() < MOST_CAUSES; cause = cause.getCause()) {
            causes.add(cause);
        }
        return causes;
    }
}
