/**
 * A Tower Nim player. Playbench supplies Player, TowerNim and PureStack when it compiles this.
 *
 * <p>A PureStack has push, pop, peek and isEmpty. Print what you like: it does no harm.
 */
public class TowerNimPlayer extends Player<TowerNim> {

    /** Returns the position after your move. */
    @Override
    public TowerNim getMove(TowerNim position, int playerId) {
        PureStack<Integer> piles = position.getPiles();
        int top = piles.pop();

        int take = 1;

        if (take < top) {
            piles.push(top - take);
        }
        return new TowerNim(piles);
    }

    /** Your player's name. */
    @Override
    public String toString() {
        return "One at a time";
    }
}
