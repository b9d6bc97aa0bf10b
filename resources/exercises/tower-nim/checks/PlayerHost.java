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
 * <p>Arguments: the player's class, and "name" to print "made" and its toString(), and stop.
 */
public final class PlayerHost {
    private final Streams streams = new Streams();
    private final Courier courier = new Courier(streams);
    private final Build build = new Build(streams);
    private final ClassLoader loader = build.newLoader();
    private final Seat[] seats = new Seat[2];
    private int[] piles = new int[32];

    /** A player on one side, or the line that says why there is none. */
    private static final class Seat {
        Object player;
        BiFunction<int[], Integer, Object> mover;
        String failure;
    }

    private PlayerHost() throws IOException {}

    public static void main(String[] arguments) throws IOException {
        try {
            if (arguments.length > 1) {
                new PlayerHost().introduce(arguments[0]);
            } else {
                new PlayerHost().serve(arguments[0]);
            }
        } catch (RuntimeException | Error thrown) {
            thrown.printStackTrace();
        }
        Runtime.getRuntime().halt(0); // a student's own threads must not keep us waiting
    }

    private void introduce(String playerClass) throws IOException {
        Seat seat = load(playerClass, 0);
        streams.writeLine(seat.mover == null ? seat.failure : "made");
        if (seat.mover != null) {
            streams.writeLine(Objects.toString(seat.player.toString(), ""));
        }
    }

    private void serve(String playerClass) throws IOException {
        courier.start();
        // No code of the student's runs before the first tower, so an end before it is the JVM's.
        for (int first = streams.readLetter(); first >= 0; first = streams.readLetter()) {
            int side = first == 'R' ? 1 : 0;
            int count = readPiles(first == 'R' ? streams.readLetter() : first);
            if (seats[side] == null) {
                seats[side] = load(playerClass, side);
            }
            String forfeit = seats[side].mover == null ? seats[side].failure : move(seats[side], count);
            if (forfeit != null || !streams.hasLetter()) {
                courier.deliver();
            }
            if (forfeit != null) {
                streams.writeLine(forfeit);
            }
        }
        courier.deliver();
    }

    /** Reads the rest of a line, and returns how many piles it had. */
    private int readPiles(int first) throws IOException {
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

    @SuppressWarnings("unchecked") // that is what TowerNim.Mover is
    private Seat load(String playerClass, int side) {
        Seat seat = new Seat();
        try {
            Class<?> type = Class.forName(playerClass, true, loader);
            String moverClass = build.findProvided("TowerNim$Mover");
            Constructor<?> mover = moverClass == null ? null : Class.forName(moverClass, true, loader).getConstructors()[0];
            if (mover == null || !mover.getParameterTypes()[0].isAssignableFrom(type)) {
                throw new IllegalStateException(type.getSimpleName() + " must extend Player<TowerNim>.");
            }
            seat.player = make(type);
            mover.setAccessible(true);
            seat.mover = (BiFunction<int[], Integer, Object>) mover.newInstance(seat.player, side);
        } catch (Throwable thrown) {
            seat.failure = "! " + build.describe(thrown);
        }
        return seat;
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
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

    /** Gives a legal move to the courier and returns null, or else returns the line that forfeits. */
    private String move(Seat seat, int count) {
        try {
            Object answer = seat.mover.apply(piles, count);
            if (answer instanceof String) {
                return "! illegal move: " + answer;
            }
            courier.hold((Integer) answer);
            return null;
        } catch (Throwable thrown) {
            return "! " + build.describe(thrown);
        }
    }
}
