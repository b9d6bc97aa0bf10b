package balloons.checks;

import comp1110.universe.Image;
import comp1110.universe.MouseEvent;
import comp1110.universe.MouseEventKind;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import playbench.WorkUnderTest;
import playbench.course.Drawing;
import playbench.course.Drawings;

/** One run of the student's game, with all that has been done to it. */
final class GameUnderTest extends WorkUnderTest {
    static final Rectangle2D WORLD = new Rectangle2D.Double(0, 0, 800, 500);
    static final int STEPS_A_SECOND = 30;
    static final int MOST_BALLOONS = 5000;

    /** Is told of a new game, of each step, and of each use of the mouse with its last event. */
    interface Watcher {
        void saw(GameUnderTest game, MouseEvent event);
    }

    private final Watcher watcher;
    private final List<String> actions = new ArrayList<>();
    private int stepsSinceAction;
    private Object world;

    /** Since the game was made, and since the last click that left the menu. */
    int allSteps;
    int steps;

    /** The student's function that was called last. */
    volatile String lastCalled = "getInitialState";

    GameUnderTest(Watcher watcher) {
        super(GameUnderTest.class.getClassLoader(), "Balloons", "getInitialState step mouseEvent draw inMainMenu currentScore getBalloons getX getY");
        this.watcher = watcher;
    }

    GameUnderTest begin() {
        world = ask("getInitialState");
        watcher.saw(this, null);
        return this;
    }

    private Object ask(String function, Object... arguments) {
        lastCalled = function;
        return call(function, arguments);
    }

    private <T> T ask(Class<T> kind, String kindInWords, String function, Object argument) {
        Object answer = ask(function, argument);
        if (!kind.isInstance(answer)) {
            throw new WrongPlay(this, function, "its result", kindInWords, answer == null ? "null" : "a " + answer.getClass().getSimpleName(), null);
        }
        return kind.cast(answer);
    }

    void step() {
        stepsSinceAction++;
        allSteps++;
        steps++;
        world = ask("step", world);
        watcher.saw(this, null);
    }

    /** A game may react to any of the three. */
    void click(double x, double y) {
        use("a click", x, y, MouseEventKind.LEFT_BUTTON_DOWN, MouseEventKind.LEFT_BUTTON_UP, MouseEventKind.LEFT_CLICK);
    }

    void moveMouse(double x, double y) {
        use("a move of the mouse", x, y, MouseEventKind.MOUSE_ENTER, MouseEventKind.MOUSE_LEAVE, MouseEventKind.MOUSE_MOVE);
    }

    void use(String what, double x, double y, MouseEventKind... kinds) {
        noteSteps();
        actions.add(what + " at " + new CheckedBalloon(x, y));
        MouseEvent event = null;
        for (MouseEventKind kind : kinds) {
            event = new MouseEvent(kind, (int) Math.round(x), (int) Math.round(y));
            world = ask("mouseEvent", world, event);
        }
        watcher.saw(this, event);
    }

    /** Leaves the menu, if that is where it is. */
    GameUnderTest start() {
        if (isInMenu()) {
            click(WORLD.getCenterX(), WORLD.getCenterY());
        }
        if (isInMenu()) {
            throw new WrongPlay(this, "mouseEvent", "after a click in the menu", "a game", "still the menu", null);
        }
        steps = 0;
        return this;
    }

    /** Takes so many steps, or fewer if the game ends. Returns whether it is still on. */
    boolean play(int count) {
        for (int i = 0; i < count && !isInMenu(); i++) {
            step();
        }
        return !isInMenu();
    }

    boolean isInMenu() {
        return ask(Boolean.class, "true or false", "inMainMenu", world);
    }

    int score() {
        return ask(Number.class, "a number", "currentScore", world).intValue();
    }

    List<CheckedBalloon> balloons() {
        List<CheckedBalloon> balloons = new ArrayList<>();
        for (Object balloon : ask(Iterable.class, "a ConsList", "getBalloons", world)) {
            balloons.add(new CheckedBalloon(ask(Number.class, "a number", "getX", balloon).doubleValue(), ask(Number.class, "a number", "getY", balloon).doubleValue()));
            if (balloons.size() > MOST_BALLOONS) {
                throw new WrongPlay(this, "getBalloons", "the number of balloons", "about 120 in a whole game", "over " + MOST_BALLOONS, null);
            }
        }
        return balloons;
    }

    Drawing draw() {
        Image image = ask(Image.class, "an Image", "draw", world);
        try {
            return Drawings.of(image);
        } catch (UnsupportedOperationException unknown) {
            throw new CannotJudge(unknown.getMessage() + " Leave out the course's library, so that Playbench uses its own.");
        }
    }

    /** Whether its code asks for the time of day, which steps alone do not move on. */
    boolean readsTheClock() {
        return Stream.concat(Stream.of(type), Arrays.stream(type.getDeclaredClasses())).anyMatch(each -> {
            try (InputStream file = type.getClassLoader().getResourceAsStream(each.getName() + ".class")) {
                return new String(file.readAllBytes(), StandardCharsets.ISO_8859_1).matches("(?s).*(currentTimeMillis|nanoTime|CurrentTime|java/time/).*");
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        });
    }

    /** "After a click at (400, 250), 37 steps and a click at (212, 431)." */
    String story() {
        final int mostShown = 7;
        noteSteps();
        List<String> shown = new ArrayList<>(actions);
        if (shown.size() > mostShown) {
            shown.subList(1, shown.size() - mostShown + 2).clear();
            shown.add(1, (actions.size() - mostShown + 1) + " more moves");
        }
        return shown.isEmpty() ? "At the very start." : "After " + String.join(", then ", shown) + ".";
    }

    private void noteSteps() {
        if (stepsSinceAction > 0) {
            actions.add(stepsSinceAction + (stepsSinceAction == 1 ? " step" : " steps"));
        }
        stepsSinceAction = 0;
    }
}
