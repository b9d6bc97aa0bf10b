import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;

/** Picks any legal move, each as likely as the others. */
public class RandomPlayer<G extends CombinatorialGame> extends Player<G> {
    private final Random random = new Random();

    @Override
    @SuppressWarnings("unchecked") // a game's options are positions of the same game
    public G getMove(G position, int playerId) {
        List<CombinatorialGame> options = new ArrayList<>(position.getOptions(playerId));
        if (options.isEmpty()) {
            throw new NoSuchElementException("There is no move to make.");
        }
        return (G) options.get(random.nextInt(options.size()));
    }
}
