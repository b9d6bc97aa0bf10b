package playbench.course;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;

/** What an Image is made of: a tree with figures as its leaves. Each has its pin at the origin. */
public sealed interface Drawing permits Figure, Drawing.Transformed, Drawing.Layers, Drawing.Masked {
    Rectangle2D bounds();

    /** All that it covers. */
    Shape outline();

    default Area area() {
        return new Area(outline());
    }

    record Transformed(Drawing inner, AffineTransform transform, Rectangle2D bounds) implements Drawing {
        @Override
        public Shape outline() {
            return Drawing.transform(inner.outline(), transform);
        }
    }

    /** Only a top that grows the drawing counts for its outline. */
    record Layers(Drawing base, Drawing top, boolean grows, Rectangle2D bounds) implements Drawing {
        @Override
        public Shape outline() {
            Shape below = !grows && top instanceof Masked placed ? placed.outline() : base.outline();
            if (!grows || below.contains(top.bounds())) {
                return below;
            }
            Area both = new Area(below);
            both.add(top.area());
            return both;
        }
    }

    record Masked(Drawing inner, Shape outline, Rectangle2D bounds) implements Drawing {}

    static Drawing overlaid(Drawing base, Drawing top) {
        return new Layers(base, top, true,
                base.bounds().isEmpty() ? top.bounds() : top.bounds().isEmpty() ? base.bounds() : base.bounds().createUnion(top.bounds()));
    }

    static Drawing placed(Drawing base, Drawing top) {
        return new Layers(base, new Masked(top, base.outline(), base.bounds()), false, base.bounds());
    }

    /** The line is counted from the base's top left corner, and is not clipped. */
    static Drawing withLine(Drawing base, Line2D line, int argb, int thickness) {
        Drawing top = new Figure(Figure.Kind.PATH, line, argb, Math.max(1, thickness)).moved(base.bounds().getX(), base.bounds().getY());
        return new Layers(base, top, false, base.bounds());
    }

    default Drawing moved(double x, double y) {
        return transformed(AffineTransform.getTranslateInstance(x, y));
    }

    default Drawing transformed(AffineTransform transform) {
        boolean isTurned = transform.getShearX() != 0 || transform.getShearY() != 0;
        Rectangle2D box = isTurned ? area().createTransformedArea(transform).getBounds2D() : transform(bounds(), transform).getBounds2D();
        return new Transformed(this, transform, box.isEmpty() ? new Rectangle2D.Double() : box);
    }

    default Drawing masked(Area mask) {
        return new Masked(this, mask, mask.getBounds2D());
    }

    /** An upright rectangle stays a Rectangle2D, which is much faster to clip by. */
    static Shape transform(Shape shape, AffineTransform transform) {
        Shape moved = transform.createTransformedShape(shape);
        return shape instanceof Rectangle2D && transform.getShearX() == 0 && transform.getShearY() == 0 ? moved.getBounds2D() : moved;
    }
}
