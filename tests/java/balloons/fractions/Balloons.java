import comp1110.lib.*;
import comp1110.universe.*;
import static comp1110.lib.Functions.*;
import static comp1110.testing.Comp1110Unit.*;
import static comp1110.universe.Colour.*;
import static comp1110.universe.Image.*;
import static comp1110.universe.Universe.*;

/** Slow balloons at a fractional speed, the oldest first, and none is ever dropped. One pops on the click. */
class Balloons {
    sealed interface World permits Menu, Play {}
    record Menu(Maybe<Integer> last, int high) implements World {}
    record Play(int left, ConsList<Spot> spots, int points, int high) implements World {}
    record Spot(double x, double y) {}

    static World getInitialState() { return new Menu(new Nothing<>(), 0); }
    static boolean inMainMenu(World world) { return world instanceof Menu; }
    static int currentScore(World world) { return ((Play) world).points(); }
    static ConsList<Spot> getBalloons(World world) { return ((Play) world).spots(); }
    static int getX(Spot spot) { return RoundInt(spot.x()); }
    static int getY(Spot spot) { return (int) spot.y(); }

    static World step(World world) {
        if (!(world instanceof Play play)) {
            return world;
        }
        if (play.left() == 0) {
            return new Menu(new Something<>(play.points()), Max(play.points(), play.high()));
        }
        ConsList<Spot> all = play.left() % 5 == 2 ? Append(play.spots(), MakeList(new Spot(RandomNumber(-140, 8140) / 10.0, 521))) : play.spots();
        return new Play(play.left() - 1, Map(spot -> new Spot(spot.x(), spot.y() - 0.7), all), play.points(), play.high());
    }

    static ConsList<Spot> withoutFirstHit(ConsList<Spot> spots, MouseEvent event) {
        return IsEmpty(spots) ? spots : Abs(First(spots).x() - event.x()) <= 15 && Abs(First(spots).y() - event.y()) <= 20 ? Rest(spots)
                : new Cons<>(First(spots), withoutFirstHit(Rest(spots), event));
    }

    static World mouseEvent(World world, MouseEvent event) {
        if (!Equals(event.kind(), MouseEventKind.LEFT_CLICK)) {
            return world;
        }
        if (world instanceof Play play) {
            ConsList<Spot> rest = withoutFirstHit(play.spots(), event);
            return new Play(play.left(), rest, play.points() + Length(play.spots()) - Length(rest), play.high());
        }
        return new Play(600, MakeList(), 0, ((Menu) world).high());
    }

    static Image draw(World world) {
        Image white = Rectangle(800, 500, WHITE);
        if (world instanceof Play play) {
            Image sky = FoldLeft((Spot spot, Image base) -> PlaceXY(base, Ellipse(30, 40, MakeColour(200, 0, getX(spot) & 255)), getX(spot), getY(spot)), white, play.spots());
            return PlaceXY(sky, AlignPinTop(AlignPinLeft(Text("POINTS " + play.points() + "\n" + play.left() / 30 + "s to go", 18, DARK_BLUE))), 5, 5);
        }
        Menu menu = (Menu) world;
        String scores = Default(Map(menu.last(), last -> "\nyou got " + last + ", best " + menu.high()), "");
        return Place(white, Text("CLICK TO START GAME" + scores, 30, BLACK, "Serif", FontStyle.BOLD, TextAlign.CENTER));
    }
}
