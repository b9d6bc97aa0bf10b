import comp1110.lib.Cons;
import comp1110.lib.ConsList;
import comp1110.lib.Nil;
import comp1110.universe.Colour;
import comp1110.universe.Image;
import comp1110.universe.MouseEvent;
import comp1110.universe.MouseEventKind;
import comp1110.universe.Universe;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

class Balloon {
    int x = new Random().nextInt(800);
    int y = 540;
}

class Game {
    final List<Balloon> balloons = new ArrayList<>();
    int frames;
    int score;
    int high;
}

/** Ordinary Java, with one world that changes. The topmost balloon pops on the press, and again on the click. */
public class Balloons {
    public static Game getInitialState() { return new Game(); }
    public static boolean inMainMenu(Game world) { return world.frames == 0; }
    public static int currentScore(Game world) { return world.score; }
    public static int getX(Balloon balloon) { return balloon.x; }
    public static int getY(Balloon balloon) { return balloon.y; }

    public static ConsList<Balloon> getBalloons(Game world) {
        ConsList<Balloon> list = new Nil<>();
        for (Balloon balloon : world.balloons) {
            list = new Cons<>(balloon, list);
        }
        return list;
    }

    public static Game step(Game world) {
        if (world.frames > 0 && --world.frames % 5 == 0) {
            world.balloons.add(new Balloon());
        }
        world.balloons.forEach(balloon -> balloon.y -= 2);
        world.balloons.removeIf(balloon -> balloon.y < 20 || world.frames == 0);
        world.high = Math.max(world.high, world.score);
        return world;
    }

    public static Game mouseEvent(Game world, MouseEvent event) {
        if (event.kind() == MouseEventKind.LEFT_BUTTON_DOWN || event.kind() == MouseEventKind.LEFT_CLICK) {
            if (world.frames == 0) {
                world.frames = 597;
                world.score = 0;
            }
            for (int i = world.balloons.size() - 1; i >= 0; i--) {
                if (Math.hypot(world.balloons.get(i).x - event.x(), world.balloons.get(i).y - event.y()) <= 15) {
                    world.balloons.remove(i);
                    world.score++;
                    break;
                }
            }
        }
        return world;
    }

    public static Image draw(Game world) {
        Image picture = Image.Rectangle(800, 500, Colour.BLACK);
        for (Balloon balloon : world.balloons) {
            picture = Image.PlaceXY(picture, Image.ScaleY(Image.Circle(15, Colour.YELLOW), 4.0 / 3), balloon.x, balloon.y);
        }
        return inMainMenu(world) ? Image.PlaceXY(picture, Image.Text("Click to start game. Score " + world.score + ", record " + world.high, 24, 300, Colour.WHITE), 400, 250)
                : Image.PlaceXY(picture, Image.Text(world.score + " popped, " + (world.frames + 29) / 30 + " seconds left", 16, Colour.WHITE), 150, 20);
    }

    public static void main(String[] arguments) {
        Universe.BigBang("Pop", getInitialState(), Balloons::draw, Balloons::step, Balloons::mouseEvent);
    }
}
