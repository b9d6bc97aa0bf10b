package balloons.checks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One balloon, followed from step to step. The exercise gives balloons no names, so each is matched with the nearest. */
final class CheckedFlight {
    private static final double FURTHEST_ACROSS = 12;
    private static final double FURTHEST_UP = 250;

    final int firstStep;
    final List<CheckedBalloon> places = new ArrayList<>();
    private boolean isOver;

    private CheckedFlight(int firstStep) {
        this.firstStep = firstStep;
    }

    CheckedBalloon last() {
        return places.get(places.size() - 1);
    }

    boolean isOver() {
        return isOver;
    }

    /** Adds the game's balloons to these flights. Returns the flights that begin now. */
    static List<CheckedFlight> follow(List<CheckedFlight> flights, GameUnderTest game) {
        record Link(CheckedFlight flight, int balloon, double distance) {}
        List<CheckedBalloon> balloons = game.balloons();
        List<Link> links = new ArrayList<>();
        flights.removeIf(CheckedFlight::isOver);
        for (CheckedFlight flight : flights) {
            CheckedBalloon last = flight.last();
            for (int i = 0; i < balloons.size(); i++) {
                double across = Math.abs(balloons.get(i).x() - last.x());
                double up = Math.abs(balloons.get(i).y() - last.y());
                if (across <= FURTHEST_ACROSS && up <= FURTHEST_UP) {
                    links.add(new Link(flight, i, up + 3 * across));
                }
            }
            flight.isOver = true;
        }
        links.sort(Comparator.comparingDouble(Link::distance));
        boolean[] isKnown = new boolean[balloons.size()];
        for (Link link : links) {
            if (link.flight.isOver && !isKnown[link.balloon]) {
                link.flight.isOver = false;
                link.flight.places.add(balloons.get(link.balloon));
                isKnown[link.balloon] = true;
            }
        }
        List<CheckedFlight> begun = new ArrayList<>();
        for (int i = 0; i < balloons.size(); i++) {
            if (!isKnown[i]) {
                begun.add(new CheckedFlight(game.steps));
                begun.get(begun.size() - 1).places.add(balloons.get(i));
            }
        }
        flights.addAll(begun);
        return begun;
    }
}
