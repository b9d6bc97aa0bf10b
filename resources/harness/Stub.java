package playbench;

/** What a method calls in place of a body that did not compile. */
public final class Stub {
    /** Answers for such a method, so that its callers can still be tested. It may throw failure(). */
    interface StandIn {
        Object answer(Object receiver, String method);
    }

    static volatile StandIn standIn;

    /** The last such method that was called. It is kept here, since a student may catch the error. */
    static volatile String lastCalled;

    private Stub() {}

    @SuppressWarnings("unchecked") // a stand-in knows the types of the methods that it answers for
    public static <T> T call(Object receiver, String method) {
        if (standIn == null) {
            throw failure(method);
        }
        lastCalled = method;
        return (T) standIn.answer(receiver, method);
    }

    public static Error failure(String method) {
        lastCalled = method;
        return new Error(method + " does not compile");
    }
}
