package comp1110.universe;

public class Colour {
    public static Colour RED = MakeColour(255, 0, 0);
    public static Colour GREEN = MakeColour(0, 255, 0);
    public static Colour LIGHT_GREEN = MakeColour(144, 238, 144);
    public static Colour DARK_GREEN = MakeColour(1, 50, 32);
    public static Colour BLUE = MakeColour(0, 0, 255);
    public static Colour LIGHT_BLUE = MakeColour(173, 216, 230);
    public static Colour DARK_BLUE = MakeColour(0, 0, 139);
    public static Colour WHITE = MakeColour(255, 255, 255);
    public static Colour BLACK = MakeColour(0, 0, 0);
    public static Colour CYAN = MakeColour(0, 255, 255);
    public static Colour YELLOW = MakeColour(255, 255, 0);
    public static Colour MAGENTA = MakeColour(255, 0, 255);
    public static Colour GRAY = MakeColour(128, 128, 128);
    public static Colour DARK_GRAY = MakeColour(64, 64, 64);
    public static Colour LIGHT_GRAY = MakeColour(192, 192, 192);
    public static Colour ORANGE = MakeColour(255, 200, 0);
    public static Colour PINK = MakeColour(255, 175, 175);

    private final int[] channels;

    private Colour(int... channels) {
        this.channels = channels;
    }

    public static Colour MakeColour(int red, int green, int blue) { return MakeColour(red, green, blue, 255); }
    public static Colour MakeColour(int red, int green, int blue, int alpha) { return new Colour(alpha, red, green, blue); }

    /** A number that is out of range is refused only when the colour is used. */
    int argb() {
        int argb = 0;
        for (int channel : channels) {
            if (channel < 0 || channel > 255) {
                throw new IllegalArgumentException("A colour's numbers go from 0 to 255, and one is " + channel + ".");
            }
            argb = argb << 8 | channel;
        }
        return argb;
    }
}
