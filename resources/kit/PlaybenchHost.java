import java.io.IOException;
import java.lang.reflect.Constructor;

/**
 * Speaks the player protocol for a student's Player, which therefore runs unchanged.
 *
 * <p>Arguments: the player's class, and "name" to print "made" and its toString(), and stop.
 */
public final class PlaybenchHost {
    private static final String[] KIT_FILES = {
        "PureStack.java", "TowerNim.java", "CombinatorialGame.java", "RandomPlayer.java",
        "TowerNimPerfectPlayer.java", "Referee.java"
    };

    private final PlaybenchStreams streams = new PlaybenchStreams();
    private final PlaybenchCourier courier = new PlaybenchCourier(streams);
    private Player<TowerNim> player;
    private String failure;

    private PlaybenchHost() {}

    public static void main(String[] arguments) throws IOException {
        try {
            if (arguments.length > 1) {
                new PlaybenchHost().introduce(arguments[0]);
            } else {
                new PlaybenchHost().serve(arguments[0], "1".equals(System.getenv("PLAYBENCH_SIDE")) ? 1 : 0);
            }
        } catch (RuntimeException | Error thrown) {
            thrown.printStackTrace();
        }
        Runtime.getRuntime().halt(0); // a student's own threads must not keep us waiting
    }

    private void introduce(String className) throws IOException {
        load(className);
        streams.writeLine(player == null ? failure : "made");
        if (player != null) {
            streams.writeLine(java.util.Objects.toString(player.toString(), ""));
        }
    }

    private void serve(String className, int side) throws IOException {
        courier.start();
        // No code of the student's runs before the first tower, so an end before it is the JVM's.
        String line = streams.readLine();
        load(className);
        for (; line != null; line = streams.readLine()) {
            String forfeit = player == null ? failure : move(TowerNim.ofLine(line), side);
            if (forfeit != null || !streams.hasInput()) {
                courier.deliver();
            }
            if (forfeit != null) {
                streams.writeLine(forfeit);
            }
        }
        courier.deliver();
    }

    private void load(String className) {
        try {
            player = make(className);
        } catch (Throwable thrown) {
            failure = "! " + PlaybenchStreams.describe(thrown, KIT_FILES);
        }
    }

    @SuppressWarnings("unchecked") // a Player of another game fails at its first move
    private static Player<TowerNim> make(String className) throws ReflectiveOperationException {
        Class<?> type = Class.forName(className);
        if (!Player.class.isAssignableFrom(type)) {
            throw new IllegalStateException(className + " must extend Player<TowerNim>.");
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return (Player<TowerNim>) constructor.newInstance();
        } catch (NoSuchMethodException missing) {
            throw new IllegalStateException(className + " needs a constructor without arguments.");
        }
    }

    /** Gives a legal move to the courier and returns null, or else returns the line that forfeits. */
    private String move(TowerNim before, int side) {
        try {
            TowerNim after = player.getMove(before, side);
            if (after == null) {
                return "! illegal move: getMove returned null";
            }
            if (!before.hasOption(side, after)) {
                return "! illegal move: getMove returned " + after + ", which is not one move away";
            }
            courier.hold(before.takenBy(after));
            return null;
        } catch (Throwable thrown) {
            return "! " + PlaybenchStreams.describe(thrown, KIT_FILES);
        }
    }
}
