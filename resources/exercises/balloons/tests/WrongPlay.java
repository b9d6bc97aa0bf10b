package balloons.checks;

/** The game did something that the exercise does not allow. */
final class WrongPlay extends AssertionError {
    private static final long serialVersionUID = 1;

    final String function;
    final String subject;
    final String expected;
    final String actual;

    /** The balloon that it is about, or null. */
    final transient CheckedBalloon balloon;

    WrongPlay(GameUnderTest game, String function, String subject, Object expected, Object actual, CheckedBalloon balloon) {
        super(function + "(): " + subject + ".\n" + game.story() + " expected:<" + expected + "> but was:<" + actual + ">");
        this.function = function;
        this.subject = subject;
        this.expected = String.valueOf(expected);
        this.actual = String.valueOf(actual);
        this.balloon = balloon;
    }
}
