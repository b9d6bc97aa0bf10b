public class Lamp {
    private static int lit = 0;

    public Lamp() { lit++; }
    public void off() { lit--; }
    public static int lit() { return lit; }
    public static int watts(int level) { return 20 * level; }
    public static boolean isFitted() { return true; }
    public static String colour() { return "white"; }
}
