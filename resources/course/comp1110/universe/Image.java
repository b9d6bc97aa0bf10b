package comp1110.universe;

import comp1110.lib.Comp1110Exception;
import comp1110.lib.ConsList;
import comp1110.lib.Functions;
import comp1110.lib.Pair;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import playbench.course.Drawing;
import playbench.course.Figure;
import playbench.course.PictureFiles;

/**
 * A picture that never changes. Its pin is the origin of its coordinates, and starts in its middle.
 * It opens no window and writes no file.
 */
public abstract class Image {
    final Drawing drawing;

    Image(Drawing drawing) {
        this.drawing = drawing;
    }

    private enum Making { PLAIN, PLACED, OVERLAID }

    private static final class Drawn extends Image {
        final Making making;

        Drawn(Drawing drawing, Making making) {
            super(drawing);
            this.making = making;
        }
    }

    private static Image of(Drawing drawing) { return new Drawn(drawing, Making.PLAIN); }
    private Making making() { return this instanceof Drawn drawn ? drawn.making : Making.PLAIN; }
    private Rectangle2D bounds() { return drawing.bounds(); }

    // Size and pin

    public static int GetImageWidth(Image image) { return (int) Math.round(image.bounds().getWidth()); }
    public static int GetImageHeight(Image image) { return (int) Math.round(image.bounds().getHeight()); }
    public static int GetImagePinX(Image image) { return (int) -Math.round(image.bounds().getX()); }
    public static int GetImagePinY(Image image) { return (int) -Math.round(image.bounds().getY()); }
    public static Image MovePinBy(Image image, int x, int y) { return new ImageTranslate(image, -x, -y); }
    public static Image MovePinTo(Image image, int x, int y) { return MovePinBy(image, x - GetImagePinX(image), y - GetImagePinY(image)); }
    public static Image AlignPinLeft(Image image) { return MovePinTo(image, 0, GetImagePinY(image)); }
    public static Image AlignPinRight(Image image) { return MovePinTo(image, GetImageWidth(image), GetImagePinY(image)); }
    public static Image AlignPinTop(Image image) { return MovePinTo(image, GetImagePinX(image), 0); }
    public static Image AlignPinBottom(Image image) { return MovePinTo(image, GetImagePinX(image), GetImageHeight(image)); }
    public static Image AlignPinCenter(Image image) { return MovePinBy(image, (int) Math.round(image.bounds().getCenterX()), 0); }
    public static Image AlignPinMiddle(Image image) { return MovePinBy(image, 0, (int) Math.round(image.bounds().getCenterY())); }

    public static boolean Intersects(Image one, int oneX, int oneY, Image other, int otherX, int otherY) {
        Area common = one.drawing.moved(oneX, oneY).area();
        common.intersect(other.drawing.moved(otherX, otherY).area());
        return !common.isEmpty();
    }

    // Shapes

    public static Image Rectangle(int width, int height, Colour colour) { return Rectangle(width, height, colour, Mode.SOLID); }
    public static Image Circle(int radius, Colour colour) { return Circle(radius, colour, Mode.SOLID); }
    public static Image Circle(int radius, Colour colour, Mode mode) { return Ellipse(2 * radius, 2 * radius, colour, mode); }
    public static Image Ellipse(int width, int height, Colour colour) { return Ellipse(width, height, colour, Mode.SOLID); }

    public static Image Rectangle(int width, int height, Colour colour, Mode mode) {
        return of(new Figure(Figure.Kind.RECTANGLE, Figure.centred(width, height), colour.argb(), pen(mode)));
    }

    public static Image Ellipse(int width, int height, Colour colour, Mode mode) {
        return of(Figure.ellipse(Figure.centred(width, height), colour.argb(), pen(mode)));
    }

    @SafeVarargs
    @SuppressWarnings("varargs") // the array is only read
    public static Image Polygon(Colour colour, Pair<Integer, Integer>... points) { return Polygon(colour, Mode.SOLID, points); }

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static Image Polygon(Colour colour, Mode mode, Pair<Integer, Integer>... points) { return Polygon(colour, mode, Functions.MakeList(points)); }

    public static Image Polygon(Colour colour, ConsList<Pair<Integer, Integer>> points) { return Polygon(colour, Mode.SOLID, points); }

    public static Image Polygon(Colour colour, Mode mode, ConsList<Pair<Integer, Integer>> points) {
        if (Functions.Length(points) < 3) {
            throw new Comp1110Exception("A polygon needs at least 3 points.");
        }
        Path2D outline = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        outline.moveTo(Functions.First(points).first(), Functions.First(points).second());
        Functions.Rest(points).forEach(point -> outline.lineTo(point.first(), point.second()));
        outline.closePath();
        return of(new Figure(Figure.Kind.PATH, outline, colour.argb(), pen(mode)));
    }

    private static int pen(Mode mode) { return mode == Mode.OUTLINE ? 1 : 0; }

    // Text. A width is the most that a line may take.

    public static Image Text(String text, int size) { return Text(text, size, Colour.BLACK); }
    public static Image Text(String text, int size, int width) { return Text(text, size, width, Colour.BLACK); }
    public static Image Text(String text, int size, Colour colour) { return Text(text, size, 0, colour); }
    public static Image Text(String text, int size, int width, Colour colour) { return Text(text, size, width, colour, "SansSerif"); }
    public static Image Text(String text, int size, Colour colour, String font) { return Text(text, size, 0, colour, font); }
    public static Image Text(String text, int size, int width, Colour colour, String font) { return Text(text, size, width, colour, font, FontStyle.PLAIN); }
    public static Image Text(String text, int size, Colour colour, String font, FontStyle style) { return Text(text, size, 0, colour, font, style); }
    public static Image Text(String text, String font, FontStyle style, int size, Colour colour) { return Text(text, size, colour, font, style); }

    public static Image Text(String text, int size, int width, Colour colour, String font, FontStyle style) {
        return Text(text, size, width, colour, font, style, TextAlign.DEFAULT);
    }

    public static Image Text(String text, int size, Colour colour, String font, FontStyle style, TextAlign align) {
        return Text(text, size, 0, colour, font, style, align);
    }

    public static Image Text(String text, int size, int width, Colour colour, String font, FontStyle style, TextAlign align) {
        return of(new TextLayout(size, font, style).layOut(text, width, colour.argb(), align));
    }

    // Files and windows

    public static Image FromFile(String path) { return of(PictureFiles.load(path)); }
    public static void SavePNG(Image image, String path) {}
    public static void SaveJPEG(Image image, String path) {}
    public static void ShowImage(Image image) {}
    public static void ShowImage(Image image, String title) {}

    // Combining. A point is counted from the base's top left corner, and without one the pins meet.
    // As in the course's library, Place and Overlay use the point (0, 0) on a base that is itself
    // combined, and OverlayXY counts from the pin of a base that is itself an overlay.

    public static Image Place(Image base, Image top) {
        return PlaceXY(base, top, base.usualX(), base.usualY());
    }

    public static Image Overlay(Image base, Image top) {
        return OverlayXY(base, top, base.usualX(), base.usualY());
    }

    public static Image PlaceXY(Image base, Image top, int x, int y) {
        return new Drawn(Drawing.placed(base.drawing, top.drawing.moved(x - GetImagePinX(base), y - GetImagePinY(base))), Making.PLACED);
    }

    public static Image OverlayXY(Image base, Image top, int x, int y) {
        Drawing moved = base.making() == Making.OVERLAID ? top.drawing.moved(x, y) : top.drawing.moved(x - GetImagePinX(base), y - GetImagePinY(base));
        return new Drawn(Drawing.overlaid(base.drawing, moved), Making.OVERLAID);
    }

    private int usualX() { return making() == Making.PLAIN ? GetImagePinX(this) : 0; }
    private int usualY() { return making() == Making.PLAIN ? GetImagePinY(this) : 0; }

    public static Image DrawLine(Image base, int fromX, int fromY, int toX, int toY, Colour colour) {
        return DrawLine(base, fromX, fromY, toX, toY, colour, 1);
    }

    public static Image DrawLine(Image base, int fromX, int fromY, int toX, int toY, Colour colour, int thickness) {
        if (thickness < 0) {
            throw new IllegalArgumentException("A line cannot have a thickness below 0.");
        }
        return of(Drawing.withLine(base.drawing, new Line2D.Double(fromX, fromY, toX, toY), colour.argb(), thickness));
    }

    public static Image Mask(Image image, Image mask) { return of(image.drawing.masked(mask.drawing.area())); }
    public static Image Rotate(Image image, double radians) { return of(image.drawing.transformed(AffineTransform.getRotateInstance(radians))); }
    public static Image Scale(Image image, double factor) { return scaled(image, factor, factor); }
    public static Image ScaleX(Image image, double factor) { return scaled(image, factor, 1); }
    public static Image ScaleY(Image image, double factor) { return scaled(image, 1, factor); }
    private static Image scaled(Image image, double x, double y) { return of(image.drawing.transformed(AffineTransform.getScaleInstance(x, y))); }
}
