package proxy;

/** A helper of the tests, with the name of the class that students write. */
public class Train {
    public static Object make() throws Exception { return Class.forName("Train").getConstructor().newInstance(); }
}
