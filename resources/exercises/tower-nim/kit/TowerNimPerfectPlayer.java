/** An opponent for a student's own main. It makes a winning move whenever there is one. */
public class TowerNimPerfectPlayer extends Player<TowerNim> {
    @Override
    public TowerNim getMove(TowerNim position, int playerId) {
        PureStack<Integer> after = position.getPiles();
        if (after.pop() > 1 && isWon(new TowerNim(after).getPiles())) {
            after.push(1);
        }
        return new TowerNim(after);
    }

    private static boolean isWon(PureStack<Integer> piles) {
        boolean ourTurn = true;
        while (!piles.isEmpty()) {
            if (piles.pop() > 1) {
                return ourTurn;
            }
            ourTurn = !ourTurn;
        }
        return !ourTurn;
    }
}
