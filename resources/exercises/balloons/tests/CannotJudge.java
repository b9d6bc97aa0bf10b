package balloons.checks;

/** A person must look at the game. The message says why. */
final class CannotJudge extends RuntimeException {
    private static final long serialVersionUID = 1;

    CannotJudge(String reason) {
        super(reason);
    }
}
