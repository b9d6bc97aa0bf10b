package balloons.checks;

import comp1110.universe.MouseEvent;
import comp1110.universe.MouseEventKind;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playbench.Session;
import playbench.course.Chance;
import playbench.course.Drawing;
import playbench.course.Figure;
import playbench.course.Sprite;

/** The driver behind the Balloons page. Each call's progress has its new frames, as BalloonFrame.h describes them. */
final class BalloonsStage {
    /** A long check keeps only its last frames. */
    private static final int MOST_FRAMES = 1300;
    private static final int MOST_SHAPES = 40_000;

    private record Frame(int tick, MouseEvent event, Integer score, List<CheckedBalloon> balloons, Drawing drawing, String printed) {}

    private final Deque<Frame> frames = new ArrayDeque<>();
    private volatile GameUnderTest game;
    private int printedLength;

    Object start() {
        Chance.seed(System.nanoTime(), false);
        return attempt(() -> {
            game = new GameUnderTest(this::show);
            game.begin();
        });
    }

    /** Each line is "step", or some mouse events such as "LEFT_BUTTON_UP,LEFT_CLICK 30 40". */
    Object play(String moves) {
        return attempt(() -> moves.lines().map(move -> move.split(" ")).forEach(words -> {
            if (words.length < 3) {
                game.step();
            } else {
                game.use("the mouse", Integer.parseInt(words[1]), Integer.parseInt(words[2]),
                        Arrays.stream(words[0].split(",")).map(MouseEventKind::valueOf).toArray(MouseEventKind[]::new));
            }
        }));
    }

    Object replay(String rule) {
        return attempt(() -> new BalloonGameRules(this::watch).check(rule));
    }

    /** Returns what the game did wrong, or null. */
    private Object attempt(Runnable moves) {
        frames.clear();
        printedLength = 0;
        Session.beginStep(() -> Map.of("frames", describeFrames(), "function", game == null ? "getInitialState" : game.lastCalled));
        try {
            moves.run();
            return null;
        } catch (WrongPlay wrong) {
            return Map.of("function", wrong.function, "subject", wrong.subject, "expected", wrong.expected, "actual", wrong.actual,
                    "story", game.story(), "balloon", wrong.balloon == null ? List.of() : numbers(wrong.balloon.x(), wrong.balloon.y()));
        } catch (CannotJudge open) {
            throw new AssertionError(open.getMessage());
        }
    }

    private void show(GameUnderTest seen, MouseEvent event) {
        if (event == null || event.kind() != MouseEventKind.MOUSE_MOVE) {
            Drawing drawing = seen.draw();
            Sprite.allIn(drawing); // which refuses a picture with too many shapes
            add(seen, event, drawing);
        }
    }

    /** A rule that does not look at the picture is played even if draw fails. */
    private void watch(GameUnderTest seen, MouseEvent event) {
        if (game != seen) {
            game = seen;
            frames.clear();
        }
        Drawing drawing;
        try {
            drawing = seen.draw();
        } catch (RuntimeException | AssertionError | StackOverflowError toldByItsOwnRule) {
            drawing = new Figure(Figure.Kind.RECTANGLE, GameUnderTest.WORLD, 0, 0);
        }
        add(seen, event, drawing);
    }

    private void add(GameUnderTest seen, MouseEvent event, Drawing drawing) {
        boolean isInMenu = seen.isInMenu();
        String printed = Session.printed();
        frames.add(new Frame(seen.allSteps, event, isInMenu ? null : seen.score(), isInMenu ? List.of() : seen.balloons(), drawing,
                printed.substring(Math.min(printedLength, printed.length()))));
        printedLength = printed.length();
        if (frames.size() > MOST_FRAMES) {
            frames.remove();
        }
    }

    private List<Object> describeFrames() {
        List<Object> described = new ArrayList<>();
        int shapes = 0;
        for (var newest = frames.descendingIterator(); newest.hasNext() && shapes < MOST_SHAPES;) {
            Frame frame = newest.next();
            List<Sprite> sprites = spritesOf(frame.drawing);
            shapes += sprites.size() + frame.balloons.size();
            described.add(0, describe(frame, sprites));
        }
        return described;
    }

    private static List<Sprite> spritesOf(Drawing drawing) {
        try {
            return Sprite.allIn(drawing);
        } catch (AssertionError tooMany) {
            return List.of();
        }
    }

    private static Object describe(Frame frame, List<Sprite> sprites) {
        List<Shape> clips = new ArrayList<>();
        List<Object> shapes = new ArrayList<>();
        for (Sprite sprite : sprites) {
            if (sprite.clip() != null && !clips.contains(sprite.clip())) {
                clips.add(sprite.clip());
            }
            Figure figure = sprite.figure();
            Rectangle2D box = figure.bounds();
            AffineTransform to = sprite.transform();
            shapes.add(List.of(figure.kind().ordinal(), numbers(box.getX(), box.getY(), box.getWidth(), box.getHeight()),
                    numbers(to.getScaleX(), to.getShearY(), to.getShearX(), to.getScaleY(), to.getTranslateX(), to.getTranslateY()),
                    figure.argb(), figure.pen(), clips.indexOf(sprite.clip()), figure.kind() == Figure.Kind.PATH ? polygonsOf(figure.outline()) : List.of(),
                    figure.text().substring(0, Math.min(figure.text().length(), 1000)), figure.font()));
        }
        Map<String, Object> described = new HashMap<>(Map.of("tick", frame.tick, "shapes", shapes, "printed", frame.printed,
                "size", numbers(frame.drawing.bounds().getWidth(), frame.drawing.bounds().getHeight()),
                "clips", clips.stream().map(BalloonsStage::polygonsOf).toList(),
                "balloons", frame.balloons.stream().map(balloon -> numbers(balloon.x(), balloon.y())).toList()));
        described.put("score", frame.score);
        if (frame.event != null) {
            described.put("mouse", List.of(frame.event.x(), frame.event.y(), frame.event.kind().name()));
        }
        return described;
    }

    /** Each is a list of x, y, x, y and so on. */
    private static List<List<Object>> polygonsOf(Shape shape) {
        List<List<Object>> polygons = new ArrayList<>();
        double[] point = new double[6];
        for (PathIterator path = shape.getPathIterator(null, 0.2); !path.isDone(); path.next()) {
            int kind = path.currentSegment(point);
            if (kind == PathIterator.SEG_MOVETO) {
                polygons.add(new ArrayList<>());
            }
            List<Object> polygon = polygons.get(polygons.size() - 1);
            polygon.addAll(kind == PathIterator.SEG_CLOSE ? List.copyOf(polygon.subList(0, 2)) : numbers(point[0], point[1]));
        }
        return polygons;
    }

    private static List<Object> numbers(double... values) {
        return Arrays.stream(values).mapToObj(BalloonsStage::round).toList();
    }

    /** JSON has no NaN, and a whole number is written much faster. */
    private static Object round(double value) {
        return !Double.isFinite(value) || value == Math.rint(value) ? (Object) (int) value : (Object) (Math.round(1000 * value) / 1000.0);
    }
}
