public class Sign {
    static int width = 4;

    public static String word() { return "Open"; }
    public static int area(int height) { return width * height; }
    public static Object boxed() { return 7; }

    public static String rows(int count) {
        String all = "";
        for (int row = 1; row <= count; row++) all += "This is row " + row + "\n";
        return all;
    }
}
