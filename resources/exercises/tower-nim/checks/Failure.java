package playbench;

import java.util.Map;

/** A sequence of calls on a student's stack that went wrong. */
final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    /** A step of a check. */
    interface Step {
        Object run() throws ReflectiveOperationException;
    }

    /** The calls, their prints, and any method among them that does not compile are the latest sequence's. */
    private final transient Map<String, Object> sequence = StackDriver.describeLatest();
    private final String printed = Session.printed();
    final String stub = Stub.lastCalled == null ? "" : Stub.lastCalled;
    final String actual;
    private final String expected;
    private String hint = "";
    private String line = "";
    private boolean isMissing = false;

    Failure(String expected, String actual) {
        super(null, null, false, false);
        this.expected = expected;
        this.actual = actual.substring(0, Math.min(actual.length(), 500));
    }

    static Failure ofThrown(String expected, Throwable thrown) {
        Failure failure = new Failure(expected, "it threw " + StackDriver.describe(thrown));
        failure.line = StackDriver.lineOf(thrown);
        return failure;
    }

    static Failure ofMissing(String expected, NoSuchMethodException missing) {
        Failure failure = new Failure(expected, "there is no " + missing.getMessage().replaceFirst(".*\\.<init>", "constructor PureStack"));
        failure.isMissing = true;
        return failure;
    }

    /** Names the cause in a plain sentence. One that does not compile needs no other cause. */
    Failure because(String cause) {
        hint = stub.isEmpty() ? cause : "";
        return this;
    }

    Map<String, Object> fields() {
        return Json.object("verdict", "fail", "sequence", sequence, "expected", expected, "actual", actual, "hint", hint,
                "stub", stub, "line", line, "printed", printed, "missing", isMissing);
    }

    /** Runs a step that should not throw, and returns what it returns. */
    static Object attempt(String expected, Step step) throws Failure {
        try {
            return step.run();
        } catch (NoSuchMethodException missing) {
            throw ofMissing(expected, missing);
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            throw ofThrown(expected, thrown);
        }
    }

    static void expect(Object expected, Step step) throws Failure {
        Object actual = attempt(StackDriver.show(expected), step);
        if (!expected.equals(actual)) {
            throw new Failure(StackDriver.show(expected), StackDriver.show(actual));
        }
    }
}
