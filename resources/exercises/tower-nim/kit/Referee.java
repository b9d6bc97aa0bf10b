import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;

/** Runs games for a student's own main. Playbench's referee does not use it. */
public class Referee<G extends CombinatorialGame> implements Callable<Integer> {
    private final List<Player<G>> players;
    private final PositionFactory<G> factory;
    private boolean print = true;
    private int delay = 0;
    private int attempts = 1;
    private int mover = CombinatorialGame.LEFT;
    private int forfeits = 0;

    public Referee(Player<G> left, Player<G> right, PositionFactory<G> factory) {
        this.players = Arrays.asList(left, right);
        this.factory = factory;
    }

    public Referee(Player<G> left, Player<G> right, G position) {
        this(left, right, () -> position);
    }

    public void setPrint(boolean print) {
        this.print = print;
    }

    /** The pause after each printed move, in milliseconds. */
    public void setDelay(int delay) {
        this.delay = delay;
    }

    public int getDelay() {
        return delay;
    }

    /** How many tries a player has at a legal move before it forfeits. */
    public void setAttempts(int attempts) {
        this.attempts = attempts;
    }

    public String getPlayerName(int playerId) {
        return players.get(playerId).toString();
    }

    /** "Left" or "Right". */
    public String getPlayerRole(int playerId) {
        return playerId == CombinatorialGame.LEFT ? "Left" : "Right";
    }

    public String getCurrentPlayerName() {
        return getPlayerName(mover);
    }

    public String getCurrentPlayerRole() {
        return getPlayerRole(mover);
    }

    /** Plays one game, with a random starter, and returns the winner. */
    @Override
    public Integer call() {
        return play(new Random().nextInt(2), print);
    }

    /** Returns each side's share of the wins, and then how many games were forfeited. */
    public double[] gauntlet(int games) {
        return gauntlet(games, false);
    }

    public double[] gauntlet(int games, boolean printMoves) {
        double[] shares = new double[3];
        forfeits = 0;
        for (int game = 0; game < games; game++) {
            shares[play(game % 2, printMoves)]++;
        }
        for (int side = 0; side < 2; side++) {
            shares[side] /= games;
            System.out.println(players.get(side) + " won " + 100 * shares[side] + "%");
        }
        shares[2] = forfeits;
        return shares;
    }

    private int play(int starter, boolean printMoves) {
        mover = starter;
        G position = factory.getPosition();
        while (position.playerHasAnOption(mover)) {
            position = legalMove(position);
            if (position == null) {
                forfeits++;
                break;
            }
            if (printMoves) {
                System.out.println(players.get(mover) + " moved to " + position);
                pause();
            }
            mover = CombinatorialGame.otherPlayer(mover);
        }
        return CombinatorialGame.otherPlayer(mover);
    }

    private G legalMove(G position) {
        for (int attempt = 0; attempt < attempts; attempt++) {
            try {
                G next = players.get(mover).getMove(position, mover);
                if (position.hasOption(mover, next)) {
                    return next;
                }
            } catch (RuntimeException error) {
                System.out.println(players.get(mover) + " threw " + error);
            }
        }
        return null;
    }

    private void pause() {
        try {
            Thread.sleep(delay);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
