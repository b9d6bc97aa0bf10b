/** Always makes the winning move. */
public class TowerNimPlayer extends Player<TowerNim> {
    public TowerNim getMove(TowerNim position, int playerId) {
        PureStack<Integer> piles = position.getPiles();
        int top = piles.pop();
        if (top > 1 && moverWins(new TowerNim(piles).getPiles())) {
            piles.push(1);
        }
        return new TowerNim(piles);
    }

    private boolean moverWins(PureStack<Integer> rest) {
        boolean wins = true;
        while (!rest.isEmpty() && rest.peek() == 1) {
            rest.pop();
            wins = !wins;
        }
        return wins != rest.isEmpty();
    }

    public String toString() {
        return "Careful " + CombinatorialGame.LEFT;
    }
}
