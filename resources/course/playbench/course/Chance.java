package playbench.course;

import java.util.Random;

/** Where RandomNumber gets its numbers. A check seeds it, so that a mark is the same each time. */
public final class Chance {
    private static Random random = new Random();
    private static boolean favoursEnds;

    private Chance() {}

    /** With `ends`, the least and the greatest number come often, so that a wrong range shows. */
    public static void seed(long seed, boolean ends) {
        random = new Random(seed);
        favoursEnds = ends;
    }

    public static int between(int least, int bound) {
        if (bound <= least) {
            throw new IllegalArgumentException("RandomNumber has no number from " + least + " up to, and not including, " + bound + ".");
        }
        int choice = favoursEnds ? random.nextInt(8) : -1;
        return choice == 0 ? least : choice == 1 ? bound - 1 : random.nextInt(least, bound);
    }
}
