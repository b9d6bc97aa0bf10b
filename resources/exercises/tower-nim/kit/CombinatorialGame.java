import java.util.Collection;

/** A position in a game for two, with no chance and nothing hidden. */
public abstract class CombinatorialGame {
    public static final int LEFT = 0;
    public static final int RIGHT = 1;

    public static int otherPlayer(int playerId) {
        return 1 - playerId;
    }

    public static String getName() {
        return "CombinatorialGame";
    }

    public boolean equals(CombinatorialGame other) {
        return equals((Object) other);
    }

    /** Every position that this player can move to. */
    public abstract Collection<CombinatorialGame> getOptions(int playerId);

    @Override
    public abstract CombinatorialGame clone();

    public String getPlayerName(int playerId) {
        return playerId == LEFT ? "Left" : "Right";
    }

    public boolean hasOption(int playerId, CombinatorialGame option) {
        return getOptions(playerId).contains(option);
    }

    public boolean playerHasAnOption(int playerId) {
        return !getOptions(playerId).isEmpty();
    }
}
