/** A player of one kind of game. */
public abstract class Player<G extends CombinatorialGame> {
    /** Returns the position after this player's move. */
    public abstract G getMove(G position, int playerId);

    /** The player's name. */
    @Override
    public String toString() {
        return "A " + CombinatorialGame.getName() + " player.";
    }
}
