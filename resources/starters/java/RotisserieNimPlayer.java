/**
 * A Rotisserie Nim player. Playbench supplies Player, RotisserieNim and PureQueue when it compiles this.
 *
 * <p>A PureQueue has add, remove, element and isEmpty. Print what you like: it does no harm.
 */
public class RotisserieNimPlayer extends Player<RotisserieNim> {

    /** Returns the position after your move. */
    @Override
    public RotisserieNim getMove(RotisserieNim position, int playerId) {
        PureQueue<Integer> piles = position.getPiles();
        int front = piles.remove();

        int take = 1;

        if (take < front) {
            piles.add(front - take);
        }
        return new RotisserieNim(piles);
    }

    /** Your player's name. */
    @Override
    public String toString() {
        return "One at a time";
    }
}
