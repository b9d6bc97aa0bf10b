package playbench;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiFunction;

/**
 * Speaks the player protocol for a student's Player, which therefore runs unchanged.
 * One JVM serves both sides, each with a player of its own: Right's towers start with an R.
 *
 * A full stop in place of a tower ends the play.
 */
final class PlayerHost {
    private static Courier courier;

    private final Build build;
    private final Seat[] seats = new Seat[2];
    private int[] piles = new int[32];

    /** A player on one side, or the words that say why there is none. */
    private static final class Seat {
        Object player;
        BiFunction<int[], Integer, Object> mover;
        String failure;
    }

    PlayerHost(Build build) {
        this.build = build;
    }

    /** Makes the player. Returns null, or why it cannot be made. */
    String prepare(String playerClass) {
        seats[0] = load(playerClass, 0);
        return seats[0].failure;
    }

    /** The name of the player that prepare made. */
    String name() {
        return Objects.toString(seats[0].player.toString(), "");
    }

    void play(String playerClass, Streams streams) throws IOException {
        if (courier == null) {
            courier = new Courier(streams);
            courier.start();
        }
        for (int first = streams.readLetter(); first != '.'; first = streams.readLetter()) {
            int side = first == 'R' ? 1 : 0;
            int count = readPiles(first == 'R' ? streams.readLetter() : first, streams);
            if (seats[side] == null) {
                seats[side] = load(playerClass, side);
            }
            String forfeit = seats[side].mover == null ? seats[side].failure : move(seats[side], count);
            if (forfeit != null || !streams.hasLetter()) {
                courier.deliver();
            }
            if (forfeit != null) {
                streams.writeLine("! " + forfeit);
            }
        }
    }

    /** Reads the rest of a line, and returns how many piles it had. */
    private int readPiles(int first, Streams streams) throws IOException {
        int count = 0;
        int pile = 0;
        for (int letter = first; ; letter = streams.readLetter()) {
            if (letter >= '0') {
                pile = 10 * pile + (letter - '0');
                continue;
            }
            piles = count < piles.length ? piles : Arrays.copyOf(piles, 2 * count);
            piles[count++] = pile;
            pile = 0;
            if (letter != ' ') {
                return count;
            }
        }
    }

    private Seat load(String playerClass, int side) {
        Seat seat = new Seat();
        try {
            seat.player = makePlayer(playerClass, build);
            seat.mover = moverFor(seat.player, side, build);
        } catch (Throwable thrown) {
            seat.failure = build.describe(thrown);
        }
        return seat;
    }

    static Object makePlayer(String playerClass, Build build) throws ReflectiveOperationException {
        Class<?> type = Class.forName(playerClass, true, build.sharedLoader());
        Constructor<?> mover = moverConstructor(build);
        if (mover == null || !mover.getParameterTypes()[0].isAssignableFrom(type)) {
            String game = mover == null ? "TowerNim" : mover.getDeclaringClass().getEnclosingClass().getSimpleName();
            throw new IllegalStateException(type.getSimpleName() + " must extend Player<" + game + ">.");
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (NoSuchMethodException missing) {
            throw new IllegalStateException(type.getSimpleName() + " needs a constructor without arguments.");
        } catch (InstantiationException isAbstract) {
            throw new IllegalStateException(type.getSimpleName() + " must not be abstract.");
        }
    }

    @SuppressWarnings("unchecked") // that is what each game's Mover is
    static BiFunction<int[], Integer, Object> moverFor(Object player, int side, Build build) throws ReflectiveOperationException {
        Constructor<?> mover = moverConstructor(build);
        mover.setAccessible(true);
        return (BiFunction<int[], Integer, Object>) mover.newInstance(player, side);
    }

    /** Null when the player does not use the game's class at all. */
    private static Constructor<?> moverConstructor(Build build) throws ClassNotFoundException {
        String name = build.findProvided("$Mover");
        return name == null ? null : Class.forName(name, true, build.sharedLoader()).getConstructors()[0];
    }

    /** Gives a legal move to the courier and returns null, or else returns why it forfeits. */
    private String move(Seat seat, int count) {
        try {
            Object answer = seat.mover.apply(piles, count);
            if (answer instanceof String) {
                return "illegal move: " + answer;
            }
            courier.hold((Integer) answer);
            return null;
        } catch (Throwable thrown) {
            return build.describe(thrown);
        }
    }
}
