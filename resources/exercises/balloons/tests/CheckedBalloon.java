package balloons.checks;

import java.awt.geom.Rectangle2D;

/** Where getX and getY say that a balloon's centre is. */
record CheckedBalloon(double x, double y) {
    static final int WIDTH = 30;
    static final int HEIGHT = 40;

    /** Its box, with this much more on each side. */
    Rectangle2D box(double margin) {
        return new Rectangle2D.Double(x - WIDTH / 2.0 - margin, y - HEIGHT / 2.0 - margin, WIDTH + 2 * margin, HEIGHT + 2 * margin);
    }

    boolean isInFullView() {
        return GameUnderTest.WORLD.contains(box(0));
    }

    @Override
    public String toString() {
        return "(" + Math.round(x) + ", " + Math.round(y) + ")";
    }
}
