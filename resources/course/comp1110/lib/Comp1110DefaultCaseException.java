package comp1110.lib;

/** What DefaultCaseError throws. */
public class Comp1110DefaultCaseException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Comp1110DefaultCaseException() {}

    public Comp1110DefaultCaseException(String message) {
        super(message);
    }
}
