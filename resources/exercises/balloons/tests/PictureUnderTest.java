package balloons.checks;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playbench.course.Drawing;
import playbench.course.Figure;
import playbench.course.Sprite;

/** What can be seen in one of the student's images, read from its structure. */
final class PictureUnderTest {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Rectangle2D TOP_LEFT = new Rectangle2D.Double(-100, -100, 500, 350);

    /** An image is placed on whole pixels, and so is a centre. */
    private static final double ROUNDING = 2.5;

    private final List<Sprite> sprites = new ArrayList<>();

    /** Where the picture's background starts. A picture that has grown past it still has its things in place. */
    private Rectangle2D world = GameUnderTest.WORLD;

    PictureUnderTest(Drawing drawing) {
        for (Sprite sprite : Sprite.allIn(drawing)) {
            Figure figure = sprite.figure();
            Rectangle2D box = sprite.bounds();
            if (box.getWidth() == GameUnderTest.WORLD.getWidth() && box.getHeight() == GameUnderTest.WORLD.getHeight() && sprites.isEmpty()) {
                world = box;
            }
            if (figure.kind() == Figure.Kind.RECTANGLE && figure.pen() == 0 && figure.argb() >>> 24 == 255 && box.contains(world)
                    && (sprite.clip() == null || sprite.clip().contains(world))) {
                sprites.clear(); // it hides all that is under it
            }
            if (figure.argb() >>> 24 > 0 && (sprite.clip() == null || sprite.clip().intersects(box)) && world.intersects(box)) {
                sprites.add(sprite);
            }
        }
    }

    private Rectangle2D boxOf(Sprite sprite) {
        Rectangle2D box = sprite.bounds();
        return new Rectangle2D.Double(box.getX() - world.getX(), box.getY() - world.getY(), box.getWidth(), box.getHeight());
    }

    private Stream<Sprite> all(Figure.Kind kind) {
        return sprites.stream().filter(sprite -> sprite.figure().kind() == kind);
    }

    boolean shows(CheckedBalloon balloon) {
        return sprites.stream().anyMatch(sprite -> balloon.box(ROUNDING).contains(boxOf(sprite)));
    }

    /** Such a file may have a clear margin, so that what it shows fits the balloon's box. */
    boolean hasLargerFileOn(CheckedBalloon balloon) {
        return all(Figure.Kind.PICTURE).map(this::boxOf).anyMatch(box -> box.getWidth() < 4 * CheckedBalloon.WIDTH
                && Math.hypot(box.getCenterX() - balloon.x(), box.getCenterY() - balloon.y()) <= ROUNDING);
    }

    /** "a shape of 30 x 40 at (215, 451)" */
    String nearest(CheckedBalloon balloon) {
        return sprites.stream().filter(sprite -> sprite.figure().kind() != Figure.Kind.TEXT).map(this::boxOf).filter(box -> !box.contains(GameUnderTest.WORLD))
                .min(Comparator.comparingDouble(box -> Math.hypot(box.getCenterX() - balloon.x(), box.getCenterY() - balloon.y())))
                .map(box -> "the nearest shape is " + Math.round(box.getWidth()) + " x " + Math.round(box.getHeight()) + ", at " + new CheckedBalloon(box.getCenterX(), box.getCenterY()))
                .orElse("no shape");
    }

    String text(boolean onlyTopLeft) {
        return all(Figure.Kind.TEXT).filter(sprite -> !onlyTopLeft || isAtTopLeft(sprite)).map(sprite -> sprite.figure().text())
                .collect(Collectors.joining(" ")).replaceAll("\\s+", " ").trim();
    }

    private boolean isAtTopLeft(Sprite sprite) {
        return TOP_LEFT.contains(boxOf(sprite).getX(), boxOf(sprite).getCenterY());
    }

    static List<Integer> numbersIn(String text) {
        return NUMBER.matcher(text).results().map(number -> Integer.valueOf(number.group())).toList();
    }

    /** Whether a picture file that is not a balloon's might show the text. A background cannot show a number that changes. */
    boolean mayHaveTextInFile(List<CheckedBalloon> balloons, boolean isNumber) {
        return all(Figure.Kind.PICTURE).map(this::boxOf).anyMatch(box -> !(isNumber && box.contains(GameUnderTest.WORLD))
                && balloons.stream().noneMatch(balloon -> balloon.box(0).contains(box.getCenterX(), box.getCenterY())));
    }
}
