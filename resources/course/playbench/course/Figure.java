package playbench.course;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;

/**
 * One shape, text or picture file.
 *
 * @param pen the width of its outline; 0 when it is filled
 * @param text a text's lines, or a file's path
 * @param font a text's size, style, alignment and family, a line each
 */
public record Figure(Kind kind, Shape outline, int argb, int pen, String text, String font) implements Drawing {
    public enum Kind { RECTANGLE, ELLIPSE, PATH, TEXT, PICTURE }

    public Figure(Kind kind, Shape outline, int argb, int pen) {
        this(kind, outline, argb, pen, "", "");
    }

    public static Figure ellipse(Rectangle2D box, int argb, int pen) {
        return new Figure(Kind.ELLIPSE, new Ellipse2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight()), argb, pen);
    }

    /** A box around the pin, on whole pixels. */
    public static Rectangle2D centred(int width, int height) {
        return width <= 0 || height <= 0 ? new Rectangle2D.Double() : new Rectangle2D.Double(-width / 2, -height / 2, width, height);
    }

    @Override
    public Rectangle2D bounds() {
        return outline.getBounds2D();
    }
}
