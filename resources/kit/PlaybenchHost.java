import java.io.IOException;
import java.lang.reflect.Constructor;

/**
 * Speaks the player protocol for a student's Player, which therefore runs unchanged.
 *
 * <p>Arguments: the player's class, and "name" to print its toString() and stop.
 */
public final class PlaybenchHost {
    private static final String[] KIT_FILES = {
        "PureStack.java", "TowerNim.java", "CombinatorialGame.java", "RandomPlayer.java",
        "TowerNimPerfectPlayer.java", "Referee.java"
    };

    private PlaybenchHost() {}

    public static void main(String[] arguments) throws IOException {
        PlaybenchStreams streams = new PlaybenchStreams();
        Player<TowerNim> player = null;
        String failure = null;
        try {
            player = make(arguments[0]);
        } catch (Throwable thrown) {
            failure = "! " + PlaybenchStreams.describe(thrown, KIT_FILES);
        }

        if (arguments.length > 1) {
            streams.writeLine(player == null ? "" : java.util.Objects.toString(player.toString(), ""));
        } else {
            int side = "1".equals(System.getenv("PLAYBENCH_SIDE")) ? 1 : 0;
            for (String line = streams.readLine(); line != null; line = streams.readLine()) {
                streams.writeLine(player == null ? failure : answer(player, TowerNim.ofLine(line), side));
            }
        }
        Runtime.getRuntime().halt(0); // a student's own threads must not keep us waiting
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

    private static String answer(Player<TowerNim> player, TowerNim before, int side) {
        try {
            TowerNim after = player.getMove(before, side);
            if (after == null) {
                return "! illegal move: getMove returned null";
            }
            if (!before.hasOption(side, after)) {
                return "! illegal move: getMove returned " + after + ", which is not one move away";
            }
            return Integer.toString(before.takenBy(after));
        } catch (Throwable thrown) {
            return "! " + PlaybenchStreams.describe(thrown, KIT_FILES);
        }
    }
}
