package balloons.checks;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import playbench.course.Chance;

/** What a right game does. Each rule allows all that the exercise does not fix, and asks as little as it can of the others. */
final class BalloonGameRules {
    private static final int LENGTH = 600;
    private static final int LEEWAY = 5;
    private static final int LONGEST_GAME = 5 * LENGTH;
    private static final int SPAWN_GAP = 5;

    /** Positions may be rounded. */
    private static final double PIXEL = 1;

    private final GameUnderTest.Watcher watcher;

    /** The one that a rule is playing. */
    volatile GameUnderTest game;

    BalloonGameRules(GameUnderTest.Watcher watcher) {
        this.watcher = watcher;
    }

    /** The names are those of the items in exercise.json. */
    void check(String rule) {
        Chance.seed(1, rule.equals("spread"));
        newGame();
        switch (rule) {
            case "menu" -> menuWaits();
            case "start" -> game.start();
            case "length" -> lastsTwentySeconds();
            case "spawn" -> spawnsEveryFiveSteps();
            case "below" -> startsBelow();
            case "spread" -> spreadsAcross();
            case "rise" -> risesSteadily();
            case "pop" -> clickBalloons(false);
            case "score" -> clickBalloons(true);
            case "miss" -> ignoresMisses();
            case "size" -> drawsTheWholeWorld();
            case "drawn" -> drawsEachBalloon();
            case "menu_text" -> showsTheMenusText();
            case "score_text" -> showsTheScore();
            case "time_text" -> showsTheSeconds();
            case "second_game" -> startsAgain();
            case "last_score" -> remembersScores(false);
            case "high_score" -> remembersScores(true);
            default -> throw new AssertionError("There is no check called " + rule + ".");
        }
    }

    private void newGame() {
        game = new GameUnderTest(watcher);
        game.begin();
    }

    private void require(boolean holds, String function, String subject, Object expected, Object actual) {
        require(holds, function, subject, expected, actual, null);
    }

    private void require(boolean holds, String function, String subject, Object expected, Object actual, CheckedBalloon balloon) {
        if (!holds) {
            throw new WrongPlay(game, function, subject, expected, actual, balloon);
        }
    }

    private void menuWaits() {
        require(game.isInMenu(), "getInitialState", "what comes first", "the menu", "a game");
        for (int i = 0; i < LENGTH + 2 * LEEWAY; i++) {
            game.step();
            require(game.isInMenu(), "step", "the screen, before any click", "the menu", "a game");
        }
        game.moveMouse(400, 250);
        require(game.isInMenu(), "mouseEvent", "the screen, before any click", "the menu", "a game");
    }

    /** Returns the score in its last step. */
    private int finish() {
        int score = 0;
        while (!game.isInMenu()) {
            require(game.steps < LONGEST_GAME, "step", "the length of a game", "600 steps", "it has not ended after " + game.steps);
            score = game.score();
            game.step();
        }
        return score;
    }

    private void lastsTwentySeconds() {
        game.start().play(LENGTH + LEEWAY);
        require(game.isInMenu() && game.steps >= LENGTH - LEEWAY, "step", "the length of a game", "600 steps",
                game.isInMenu() ? game.steps + " steps" : "it has not ended after " + game.steps);
    }

    /** Plays one game with no clicks, and calls `rule` after each step with all flights and with the new ones. */
    private void watchFlights(BiConsumer<List<CheckedFlight>, List<CheckedFlight>> rule) {
        List<CheckedFlight> flights = new ArrayList<>();
        game.start();
        do {
            rule.accept(flights, CheckedFlight.follow(flights, game));
        } while (game.steps < LENGTH - LEEWAY && game.play(1));
    }

    private void spawnsEveryFiveSteps() {
        int[] last = {0};
        watchFlights((flights, begun) -> {
            int gap = game.steps - last[0];
            boolean isFirst = last[0] == 0;
            require(begun.size() <= 1, "step", "new balloons in one step", 1, begun.size(), begun.isEmpty() ? null : begun.get(0).last());
            require(begun.isEmpty() ? gap < SPAWN_GAP + (isFirst ? 1 : 0) : isFirst || gap == SPAWN_GAP, "step", "a new balloon", "every 5 steps",
                    (begun.isEmpty() ? "none" : "one") + " after " + gap, begun.isEmpty() ? null : begun.get(0).last());
            last[0] = begun.isEmpty() ? last[0] : game.steps;
        });
    }

    private void startsBelow() {
        int[] seen = {0};
        watchFlights((flights, begun) -> flights.stream().filter(flight -> !flight.isOver() && flight.places.size() == 2).forEach(flight -> {
            CheckedBalloon first = flight.places.get(0);
            double before = first.y() + Math.max(0, first.y() - flight.last().y());
            seen[0]++;
            require(before + PIXEL >= GameUnderTest.WORLD.getHeight(), "step", "where a new balloon starts", "y = 500 or more", "y = " + Math.round(first.y()), flight.last());
        }));
        require(seen[0] > 0, "step", "balloons in a whole game", "about 120", "none");
    }

    /** Many games are played, since a range that is a little too wide shows only now and then. */
    private void spreadsAcross() {
        Set<Double> places = new HashSet<>();
        for (int games = 0; games < 20; games++, newGame()) {
            for (game.start(); game.steps < LENGTH / 2 && game.play(SPAWN_GAP);) {
                game.balloons().stream().max(Comparator.comparing(CheckedBalloon::y)).ifPresent(newest -> {
                    require(Math.abs(newest.x() - GameUnderTest.WORLD.getCenterX()) < (GameUnderTest.WORLD.getWidth() + CheckedBalloon.WIDTH) / 2, "step",
                            "a balloon's x, so that some of it shows", "between -15 and 815", Math.round(newest.x()), newest);
                    places.add(newest.x());
                });
            }
            require(places.size() > 1, "step", "the x of new balloons", "a random one for each", places.isEmpty() ? "no balloons" : "always " + Math.round(places.iterator().next()));
        }
    }

    private void risesSteadily() {
        // The speeds that fit all that has been seen so far.
        double[] speeds = {Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY};
        boolean[] hasShown = {false};
        watchFlights((flights, begun) -> {
            for (CheckedFlight flight : flights) {
                CheckedBalloon now = flight.last();
                int steps = flight.places.size() - 1;
                // A new balloon may wait for one step, and one that has left the top may be kept anywhere.
                if (steps < 2 || now.y() < 0) {
                    continue;
                }
                CheckedBalloon from = flight.places.get(1);
                require(!flight.isOver() || now.y() <= CheckedBalloon.HEIGHT + speeds[0] + 2 * PIXEL, "step", "a balloon that nobody clicked", "rises out of the top", "gone at " + now, now);
                require(Math.abs(now.x() - from.x()) <= PIXEL, "step", "a rising balloon's x", Math.round(from.x()), Math.round(now.x()), now);
                double risen = from.y() - now.y();
                double usual = (speeds[0] + speeds[1]) / 2;
                speeds[0] = Math.max(speeds[0], (risen - PIXEL) / (steps - 1));
                speeds[1] = Math.min(speeds[1], (risen + PIXEL) / (steps - 1));
                require(speeds[1] > 0, "step", "which way a balloon goes", "up, to a smaller y", "down", now);
                require(speeds[0] <= speeds[1] + 1e-9, "step", "how far a balloon has risen in " + (steps - 1) + " steps",
                        "about " + Math.round(usual * (steps - 1)) + ", at one speed for all", Math.round(risen), now);
                hasShown[0] |= risen > PIXEL && now.y() < GameUnderTest.WORLD.getHeight();
            }
        });
        require(hasShown[0], "step", "the balloons of a whole game", "they rise into view", "none does");
    }

    /** The one in best view, and the least crowded of those; or null when the game ends before there is one. */
    private CheckedBalloon nextTarget() {
        for (int waited = 0; waited < LENGTH && !game.isInMenu(); waited++, game.step()) {
            List<CheckedBalloon> balloons = game.balloons();
            CheckedBalloon best = balloons.stream().min(Comparator.comparing((CheckedBalloon balloon) -> !balloon.isInFullView())
                    .thenComparing(balloon -> under(balloons, balloon).size()).thenComparing(CheckedBalloon::y)).orElse(null);
            if (best != null && (best.isInFullView() || game.steps > LENGTH / 4)) {
                return best;
            }
        }
        return null;
    }

    private static List<CheckedBalloon> under(List<CheckedBalloon> balloons, CheckedBalloon point) {
        return balloons.stream().filter(balloon -> balloon.box(PIXEL).contains(point.x(), point.y())).toList();
    }

    private void clickBalloons(boolean isAboutScore) {
        game.start().play(2 * GameUnderTest.STEPS_A_SECOND);
        int score = 0;
        int clicks = 0;
        for (CheckedBalloon target; clicks < 12 && (target = nextTarget()) != null; clicks++) {
            if (isAboutScore) {
                require(game.score() == score, clicks == 0 ? "mouseEvent" : "step", clicks == 0 ? "the score before any pop" : "the score with no click", score, game.score());
            }
            List<CheckedBalloon> before = game.balloons();
            game.click(target.x(), target.y());
            require(!game.isInMenu(), "mouseEvent", "after a click on a balloon", "the game goes on", "the menu", target);
            List<CheckedBalloon> gone = new ArrayList<>(before);
            game.balloons().forEach(gone::remove);
            List<CheckedBalloon> hit = under(before, target);
            if (isAboutScore) {
                // Where the wrong balloons went, any gain that fits them will do.
                int gained = game.score() - score;
                boolean isPopRight = !gone.isEmpty() && hit.containsAll(gone);
                require(isPopRight ? gained == gone.size() : gained >= 1 && gained <= Math.max(hit.size(), gone.size()), "mouseEvent",
                        "the score after a pop", score + (isPopRight ? gone.size() : 1), game.score(), target);
                score = game.score();
            } else {
                require(!under(gone, target).isEmpty(), "mouseEvent", "the balloon at " + target, "gone", "still there", target);
                gone.removeAll(hit);
                require(gone.isEmpty(), "mouseEvent", "the balloons that were not clicked", "they stay as they are", gone.size() + " popped or moved", gone.isEmpty() ? null : gone.get(0));
            }
            game.play(7);
        }
        require(clicks > 0, "step", "a balloon to click", "one", "none in the whole game");
    }

    private void ignoresMisses() {
        game.start().play(2 * GameUnderTest.STEPS_A_SECOND);
        pop(1);
        for (int trial = 0; trial < 6; trial++) {
            CheckedBalloon target = nextTarget();
            require(target != null || trial > 0, "step", "a balloon to miss", "one", "none in the whole game");
            if (target == null) {
                return;
            }
            changesNothing("a move of the mouse", target, () -> game.moveMouse(target.x(), target.y()));
            for (int[] offset : new int[][] {{18, 0}, {-18, 0}, {0, 23}, {0, -23}, {28, 38}, {-28, -38}, {200, 0}, {-200, 0}, {0, -150}, {0, 150}}) {
                double x = Math.round(target.x()) + offset[0];
                double y = Math.round(target.y()) + offset[1];
                if (GameUnderTest.WORLD.contains(x, y) && game.balloons().stream().noneMatch(balloon -> balloon.box(2 * PIXEL).contains(x, y))) {
                    changesNothing("a click on no balloon", target, () -> game.click(x, y));
                }
            }
            game.play(11);
        }
    }

    private void changesNothing(String what, CheckedBalloon near, Runnable action) {
        List<CheckedBalloon> gone = game.balloons();
        int count = gone.size();
        int score = game.score();
        action.run();
        require(!game.isInMenu(), "mouseEvent", "after " + what, "the game goes on", "the menu");
        game.balloons().forEach(gone::remove);
        require(gone.isEmpty() && game.balloons().size() == count, "mouseEvent", "the balloons after " + what, "all " + count + " stay",
                gone.isEmpty() ? "there are " + game.balloons().size() : gone.size() + " popped or moved", gone.isEmpty() ? near : gone.get(0));
        require(game.score() == score, "mouseEvent", "the score after " + what, score, game.score(), near);
    }

    /** As many as there is time for. */
    private void pop(int count) {
        for (CheckedBalloon target; count > 0 && (target = nextTarget()) != null; count--) {
            game.click(target.x(), target.y());
        }
    }

    private void drawsTheWholeWorld() {
        requireWholeSize();
        for (game.start(); game.steps < LENGTH + LEEWAY && game.play(13);) {
            requireWholeSize();
        }
        requireWholeSize();
    }

    private void requireWholeSize() {
        Rectangle2D box = game.draw().bounds();
        String size = Math.round(box.getWidth()) + " x " + Math.round(box.getHeight());
        require(size.equals("800 x 500"), "draw", "the size of the picture", "800 x 500", size);
    }

    private void drawsEachBalloon() {
        int seen = 0;
        for (game.start(); game.steps < LENGTH && game.play(23);) {
            PictureUnderTest picture = new PictureUnderTest(game.draw());
            for (CheckedBalloon balloon : game.balloons()) {
                if (balloon.isInFullView() && !picture.shows(balloon)) {
                    if (picture.hasLargerFileOn(balloon)) {
                        throw new CannotJudge("The balloon is a picture file that is larger than 30 x 40, and may have a clear margin.");
                    }
                    throw new WrongPlay(game, "draw", "the balloon at " + balloon, "drawn in its box of 30 x 40", picture.nearest(balloon), balloon);
                }
                seen += balloon.isInFullView() ? 1 : 0;
            }
        }
        require(seen > 0, "step", "a balloon in view, to be drawn", "one", "none in the whole game");
    }

    private void requireText(Predicate<String> isRight, boolean isNumber, String subject, Object expected) {
        PictureUnderTest picture = new PictureUnderTest(game.draw());
        boolean isInGame = !game.isInMenu();
        String text = picture.text(isInGame && isNumber);
        if (!isRight.test(text) && picture.mayHaveTextInFile(isInGame ? game.balloons() : List.of(), isNumber) && !(isNumber && text.matches(".*\\d.*"))) {
            throw new CannotJudge("The text may be inside a picture file, where it cannot be read.");
        }
        require(isRight.test(text), "draw", subject, expected, text.isEmpty() ? "no text" : "\"" + text + "\"");
    }

    private void requireNumber(int number, String subject) {
        requireText(text -> PictureUnderTest.numbersIn(text).contains(number), true, subject, number);
    }

    private void showsTheMenusText() {
        Predicate<String> invites = text -> text.toLowerCase().contains("click") || text.toLowerCase().contains("start");
        for (int menus = 0; menus < 2; menus++) {
            if (game.isInMenu()) {
                requireText(invites, false, "the menu's text", "\"Click to Start Game\"");
            }
            game.click(400, 250);
            game.play(menus == 0 ? LONGEST_GAME : 0);
        }
    }

    private void showsTheScore() {
        game.start();
        for (int trial = 0; trial < 5 && !game.isInMenu(); trial++) {
            requireNumber(game.score(), "the score, at the top left");
            pop(1);
        }
    }

    /** A game of the wrong length may count down from its own length, or from 20 seconds. */
    private void showsTheSeconds() {
        game.start().play(LONGEST_GAME);
        int ownLength = game.steps;
        newGame();
        for (game.start(); game.steps < LENGTH - 2 * LEEWAY && !game.isInMenu(); game.play(41)) {
            IntPredicate isRight = seconds -> IntStream.of(LENGTH, ownLength)
                    .anyMatch(length -> Math.abs(seconds * GameUnderTest.STEPS_A_SECOND - (length - game.steps)) <= GameUnderTest.STEPS_A_SECOND + LEEWAY);
            requireText(text -> PictureUnderTest.numbersIn(text).stream().anyMatch(isRight::test), true, "the seconds left, at the top left",
                    Math.round((double) (LENGTH - game.steps) / GameUnderTest.STEPS_A_SECOND));
        }
    }

    private void startsAgain() {
        int firstScore = game.start().score();
        pop(2);
        finish();
        int length = game.steps;
        for (int i = 0; i < GameUnderTest.STEPS_A_SECOND; i++) {
            game.step();
            require(game.isInMenu(), "step", "the screen after a game, with no click", "the menu", "a game");
        }
        game.start();
        require(game.score() == firstScore, "mouseEvent", "the score at the start of a second game", 0, game.score());
        game.play(length + LEEWAY);
        require(game.isInMenu() && game.steps >= length - LEEWAY, "mouseEvent", "the length of a second game", length + " steps, like the first",
                game.isInMenu() ? game.steps + " steps" : "it has not ended after " + game.steps);
    }

    private void remembersScores(boolean isAboutBest) {
        int best = 0;
        List<String> scores = new ArrayList<>();
        for (int pops : new int[] {7, 3, 9, 2}) {
            game.start();
            pop(pops);
            int score = finish();
            best = Math.max(best, score);
            require(best > 0, "mouseEvent", "the score of a game with pops, to be shown", pops, score);
            scores.add(String.valueOf(score));
            requireNumber(isAboutBest ? best : score, (isAboutBest ? "the high score" : "the last score") + " in the menu, after scoring " + String.join(" and then ", scores));
        }
    }
}
