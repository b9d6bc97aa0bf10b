import comp1110.lib.*;
import comp1110.universe.*;
import static comp1110.lib.Functions.*;
import static comp1110.testing.Comp1110Unit.*;
import static comp1110.universe.Colour.*;
import static comp1110.universe.Image.*;
import static comp1110.universe.Universe.*;

public class Balloons {
    /** A balloon's centre. */
    record Balloon(int x, int y) {}

    /** The menu or a game. The newest balloon comes first. In the menu, the score is the last game's. */
    record World(boolean isPlaying, int steps, ConsList<Balloon> balloons, int score, int best) {}

    /** The first menu. */
    World getInitialState() {
        return new World(false, 0, MakeList(), 0, 0);
    }

    /** Whether no game is on. */
    boolean inMainMenu(World world) {
        return !world.isPlaying();
    }

    /** The pops so far. */
    int currentScore(World world) {
        return world.score();
    }

    /** Those that are still flying. */
    ConsList<Balloon> getBalloons(World world) {
        return world.balloons();
    }

    /** From the left edge. */
    int getX(Balloon balloon) {
        return balloon.x();
    }

    /** From the top edge. */
    int getY(Balloon balloon) {
        return balloon.y();
    }

    /** The world one thirtieth of a second later. */
    World step(World world) {
        if (inMainMenu(world)) {
            return world;
        } else if (world.steps() + 1 >= 600) {
            return new World(false, 0, MakeList(), world.score(), Max(world.best(), world.score()));
        }
        ConsList<Balloon> risen = Map(balloon -> new Balloon(balloon.x(), balloon.y() - 4), world.balloons());
        ConsList<Balloon> kept = Filter(balloon -> balloon.y() > -20, risen);
        ConsList<Balloon> all = world.steps() % 5 == 0 ? new Cons<>(new Balloon(RandomNumber(0, 801), 520), kept) : kept;
        return new World(true, world.steps() + 1, all, world.score(), world.best());
    }

    /** Whether the event is inside the balloon's ellipse. */
    boolean hits(MouseEvent event, Balloon balloon) {
        return Pow((event.x() - balloon.x()) / 15.0, 2) + Pow((event.y() - balloon.y()) / 20.0, 2) <= 1;
    }

    /** A press starts a game, or pops the balloons under it. */
    World mouseEvent(World world, MouseEvent event) {
        if (event.kind() != MouseEventKind.LEFT_BUTTON_DOWN) {
            return world;
        } else if (inMainMenu(world)) {
            return new World(true, 0, MakeList(), 0, world.best());
        }
        ConsList<Balloon> missed = Filter(balloon -> !hits(event, balloon), world.balloons());
        int pops = Length(world.balloons()) - Length(missed);
        return new World(true, world.steps(), missed, world.score() + pops, world.best());
    }

    /** The picture with one more balloon on it. */
    Image withBalloon(Balloon balloon, Image picture) {
        return PlaceXY(picture, Ellipse(30, 40, RED), balloon.x(), balloon.y());
    }

    /** The menu, or the balloons under the score and the seconds. */
    Image draw(World world) {
        Image sky = Rectangle(800, 500, LIGHT_BLUE);
        if (inMainMenu(world)) {
            Image menu = PlaceXY(sky, Text("Click to Start Game", 40), 400, 220);
            return PlaceXY(menu, Text("Last score: " + world.score() + "   High score: " + world.best(), 22), 400, 290);
        }
        Image game = PlaceXY(Fold(this::withBalloon, sky, world.balloons()), Text("Score: " + world.score(), 20), 70, 24);
        return PlaceXY(game, Text("Time: " + CeilInt((600 - world.steps()) / 30.0), 20), 70, 52);
    }

    void main() {
        BigBang("Balloons", getInitialState(), this::draw, this::step, this::mouseEvent);
    }

    void test() {
        runAsTest(() -> testTrue(inMainMenu(getInitialState()), "The menu comes first"));
        runAsTest(() -> testTrue(hits(new MouseEvent(MouseEventKind.LEFT_CLICK, 10, 10), new Balloon(10, 25)), "A click inside hits"));
    }
}
