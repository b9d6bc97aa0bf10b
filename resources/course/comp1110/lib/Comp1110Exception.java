package comp1110.lib;

/** What Error throws. */
public class Comp1110Exception extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Comp1110Exception() {}

    public Comp1110Exception(String message) {
        super(message);
    }
}
