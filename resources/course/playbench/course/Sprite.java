package playbench.course;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * A figure where it stands in a whole picture, whose top left corner is the origin.
 *
 * @param clip null for none
 */
public record Sprite(Figure figure, AffineTransform transform, Shape clip) {
    public static final int MOST = 10_000;

    private record Step(Drawing drawing, AffineTransform transform, Shape clip) {}

    public Rectangle2D bounds() {
        return transform.createTransformedShape(figure.outline()).getBounds2D();
    }

    /** From the bottom up. Throws an AssertionError when they are too many. */
    public static List<Sprite> allIn(Drawing picture) {
        List<Sprite> sprites = new ArrayList<>();
        Deque<Step> steps = new ArrayDeque<>();
        steps.push(new Step(picture, AffineTransform.getTranslateInstance(-picture.bounds().getX(), -picture.bounds().getY()), null));
        while (!steps.isEmpty()) {
            Step step = steps.pop();
            if (sprites.size() + steps.size() >= MOST) {
                throw new AssertionError(String.format("The picture has more than %,d shapes, which is the limit.", MOST));
            } else if (step.drawing instanceof Figure figure) {
                sprites.add(new Sprite(figure, step.transform, step.clip));
            } else if (step.drawing instanceof Drawing.Layers layers) {
                steps.push(new Step(layers.top(), step.transform, step.clip));
                steps.push(new Step(layers.base(), step.transform, step.clip));
            } else if (step.drawing instanceof Drawing.Transformed moved) {
                AffineTransform both = new AffineTransform(step.transform);
                both.concatenate(moved.transform());
                steps.push(new Step(moved.inner(), both, step.clip));
            } else if (step.drawing instanceof Drawing.Masked masked) {
                steps.push(new Step(masked.inner(), step.transform, common(step.clip, Drawing.transform(masked.outline(), step.transform))));
            }
        }
        return sprites;
    }

    private static Shape common(Shape outer, Shape inner) {
        if (outer == null || outer.contains(inner.getBounds2D())) {
            return inner;
        }
        if (outer instanceof Rectangle2D one && inner instanceof Rectangle2D other) {
            return one.createIntersection(other);
        }
        Area area = new Area(outer);
        area.intersect(new Area(inner));
        return area;
    }
}
