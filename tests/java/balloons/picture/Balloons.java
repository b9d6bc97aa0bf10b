import comp1110.lib.*;
import comp1110.universe.*;
import static comp1110.lib.Functions.*;
import static comp1110.testing.Comp1110Unit.*;
import static comp1110.universe.Colour.*;
import static comp1110.universe.Image.*;
import static comp1110.universe.Universe.*;

/** The balloon is a picture file, scaled down. A game starts with one, and they pop on the release. */
class Balloons {
    record State(int tick, ConsList<Pair<Integer, Integer>> all, int score, int last, int best) {}

    final Image BALLOON = Scale(FromFile("images/balloon.png"), 0.5);
    final Image SKY = Rectangle(800, 500, CYAN);

    State getInitialState() { return new State(-1, new Nil<>(), 0, 0, 0); }
    boolean inMainMenu(State state) { return state.tick() < 0; }
    int currentScore(State state) { return inMainMenu(state) ? Error("No game is on") : state.score(); }
    ConsList<Pair<Integer, Integer>> getBalloons(State state) { return inMainMenu(state) ? Error("No game is on") : state.all(); }
    int getX(Pair<Integer, Integer> balloon) { return balloon.first(); }
    int getY(Pair<Integer, Integer> balloon) { return balloon.second(); }
    Pair<Integer, Integer> fresh() { return new Pair<>(RandomNumber(15, 786), 500); }

    State step(State s) {
        ConsList<Pair<Integer, Integer>> moved = Filter(b -> getY(b) > 0, Map((Integer x, Integer y) -> new Pair<>(x, y - 11), s.all()));
        return inMainMenu(s) ? s : s.tick() > 602 ? new State(-1, new Nil<>(), 0, s.score(), Max(s.best(), s.score()))
                : new State(s.tick() + 1, s.tick() % 5 == 4 ? new Cons<>(fresh(), moved) : moved, s.score(), s.last(), s.best());
    }

    State mouseEvent(State s, MouseEvent e) {
        ConsList<Pair<Integer, Integer>> rest = Filter(b -> Abs(getX(b) - e.x()) > 15 || Abs(getY(b) - e.y()) > 20, s.all());
        return e.kind() != MouseEventKind.LEFT_BUTTON_UP ? s : inMainMenu(s) ? new State(0, MakeList(fresh()), 0, s.last(), s.best())
                : new State(s.tick(), rest, s.score() + Length(s.all()) - Length(rest), s.last(), s.best());
    }

    Image draw(State s) {
        return inMainMenu(s) ? PlaceXY(PlaceXY(PlaceXY(SKY, Text("Click to Start Game", 32), 400, 200), Text("Last: " + s.last(), 20), 400, 260), Text("Best: " + s.best(), 20), 400, 300)
                : PlaceXY(Fold((Pair<Integer, Integer> b, Image base) -> PlaceXY(base, BALLOON, getX(b), getY(b)), SKY, s.all()),
                        Text(Format("%03d | 0:%02d", s.score(), 20 - s.tick() / 30), 24), 100, 30);
    }
}
