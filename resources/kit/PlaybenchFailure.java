/** A sequence of calls on a student's stack that went wrong. */
final class PlaybenchFailure extends Exception {
    private static final long serialVersionUID = 1;

    /** A step of a check. */
    interface Step {
        Object run() throws ReflectiveOperationException;
    }

    /** The calls are those of the latest sequence. */
    PlaybenchFailure(String expected, String actual) {
        super(String.join("\t", PlaybenchStackDriver.latest == null ? "" : PlaybenchStackDriver.latest.calls(),
                expected, actual.replace('\t', ' ')), null, false, false);
    }

    private PlaybenchFailure(String message) {
        super(message, null, false, false);
    }

    PlaybenchFailure because(String cause) {
        return new PlaybenchFailure(getMessage() + ", since " + cause);
    }

    /** Runs a step that should not throw, and returns what it returns. */
    static Object attempt(String expected, Step step) throws PlaybenchFailure {
        try {
            return step.run();
        } catch (NoSuchMethodException missing) {
            throw new PlaybenchFailure(expected, "there is no " + missing.getMessage().replace("PureStack.<init>", "constructor PureStack"));
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            throw new PlaybenchFailure(expected, "it threw " + PlaybenchStreams.describe(thrown));
        }
    }

    static void expect(Object expected, Step step) throws PlaybenchFailure {
        Object actual = attempt(PlaybenchStackDriver.show(expected), step);
        if (!expected.equals(actual)) {
            throw new PlaybenchFailure(PlaybenchStackDriver.show(expected), PlaybenchStackDriver.show(actual));
        }
    }
}
