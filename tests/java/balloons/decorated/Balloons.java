import comp1110.lib.*;
import comp1110.universe.*;
import static comp1110.lib.Functions.*;
import static comp1110.testing.Comp1110Unit.*;
import static comp1110.universe.Colour.*;
import static comp1110.universe.Image.*;
import static comp1110.universe.Universe.*;

/** A balloon is known by its age, and has a shine, an outline and a string. The sky has a sun and a hill. */
class Balloons {
    enum Screen { MENU, GAME }
    record Balloon(int column, int age, Colour colour) {}
    record World(Screen screen, int age, ConsList<Balloon> flying, ConsList<Integer> scores) {}

    World getInitialState() { return new World(Screen.MENU, 0, MakeList(), MakeList()); }
    boolean inMainMenu(World w) { return w.screen() == Screen.MENU; }
    int currentScore(World w) { return First(w.scores()); }
    ConsList<Balloon> getBalloons(World w) { return w.flying(); }
    int getX(Balloon b) { return 50 + 100 * b.column(); }
    int getY(Balloon b) { return 520 - b.age() * 10 / 3; }

    World step(World w) {
        ConsList<Balloon> older = Map(b -> new Balloon(b.column(), b.age() + 1, b.colour()), Filter(b -> getY(b) > -60, w.flying()));
        ConsList<Balloon> fresh = BuildList(w.age() % 5 == 3 ? 1 : 0, new Balloon(RandomNumber(8), 0, Nth(MakeList(RED, ORANGE, PINK, MAGENTA), RandomNumber(4))));
        return inMainMenu(w) ? w : new World(w.age() == 599 ? Screen.MENU : Screen.GAME, w.age() + 1, Append(older, fresh), w.scores());
    }

    World mouseEvent(World w, MouseEvent e) {
        ConsList<Balloon> rest = Filter(b -> !Intersects(Ellipse(30, 40, RED), getX(b), getY(b), Rectangle(1, 1, RED), e.x(), e.y()), w.flying());
        return switch (e.kind()) {
            case LEFT_CLICK -> inMainMenu(w) ? new World(Screen.GAME, 0, MakeList(), new Cons<>(0, w.scores()))
                    : new World(Screen.GAME, w.age(), rest, new Cons<>(currentScore(w) + Length(w.flying()) - Length(rest), Rest(w.scores())));
            default -> w;
        };
    }

    Image balloon(Colour colour) {
        Image body = Overlay(Ellipse(30, 40, colour), Ellipse(30, 40, BLACK, Mode.OUTLINE));
        return DrawLine(OverlayXY(body, Rotate(Ellipse(5, 10, WHITE), 0.5), -6, -9), 15, 40, 12, 70, DARK_GRAY);
    }

    Image draw(World w) {
        Image hill = Polygon(LIGHT_GREEN, new Pair<>(0, 500), new Pair<>(300, 420), new Pair<>(800, 500));
        Image sky = PlaceXY(PlaceXY(Rectangle(800, 500, LIGHT_BLUE), Circle(50, YELLOW), 720, 70), hill, 0, 0);
        if (inMainMenu(w)) {
            String scores = IsEmpty(w.scores()) ? " " : "Score " + First(w.scores()) + " / High " + Fold(Functions::Max, 0, w.scores());
            return PlaceXY(PlaceXY(sky, Text("Click to Start Game", "Serif", FontStyle.ITALICBOLD, 44, DARK_BLUE), 400, 200), Text(scores, 26), 400, 280);
        }
        Image game = FoldLeft((Balloon b, Image base) -> PlaceXY(base, balloon(b.colour()), getX(b), getY(b)), sky, w.flying());
        return PlaceXY(PlaceXY(game, Text(ToString(currentScore(w)), 28), 40, 30), Text(ToString(RoundInt((600 - w.age()) / 30.0)), 28, RED), 40, 70);
    }
}
