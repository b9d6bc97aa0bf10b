import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;

/** A Tower Nim position. It never changes once it is made. */
public class TowerNim extends CombinatorialGame {
    private final List<Integer> topFirst;

    /** Copies the piles, and leaves the argument as it was. */
    public TowerNim(PureStack<Integer> piles) {
        topFirst = new ArrayList<>();
        while (!piles.isEmpty()) {
            topFirst.add(piles.pop());
        }
        pushAll(piles);
        for (Integer pile : topFirst) {
            if (pile == null || pile < 1) {
                throw new IllegalArgumentException("A pile needs at least one stick, not " + pile + ".");
            }
        }
    }

    /** For PlaybenchHost, which makes a position for every move and has no time for copies. */
    static TowerNim ofLine(String line) {
        TowerNim position = new TowerNim(new PureStack<>());
        int pile = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i < line.length() && line.charAt(i) != ' ') {
                pile = 10 * pile + (line.charAt(i) - '0');
            } else {
                position.topFirst.add(pile);
                pile = 0;
            }
        }
        return position;
    }

    /** For PlaybenchHost: how many sticks the move to this option takes. */
    int takenBy(TowerNim option) {
        return topFirst.get(0) - (option.topFirst.size() == topFirst.size() ? option.topFirst.get(0) : 0);
    }

    /** A copy of the piles. */
    public PureStack<Integer> getPiles() {
        return pushAll(new PureStack<>());
    }

    @Override
    public Collection<CombinatorialGame> getOptions(int playerId) {
        List<CombinatorialGame> options = new ArrayList<>();
        for (int left = 0; !topFirst.isEmpty() && left < topFirst.get(0); left++) {
            PureStack<Integer> piles = getPiles();
            piles.pop();
            if (left > 0) {
                piles.push(left);
            }
            options.add(new TowerNim(piles));
        }
        return options;
    }

    /** Decided without listing the options, of which there can be two thousand million. */
    @Override
    public boolean hasOption(int playerId, CombinatorialGame option) {
        if (topFirst.isEmpty() || !(option instanceof TowerNim)) {
            return false;
        }
        List<Integer> after = ((TowerNim) option).topFirst;
        List<Integer> rest = topFirst.subList(1, topFirst.size());
        return after.equals(rest)
                || (after.size() == topFirst.size()
                        && after.get(0) < topFirst.get(0)
                        && after.subList(1, after.size()).equals(rest));
    }

    @Override
    public boolean playerHasAnOption(int playerId) {
        return !topFirst.isEmpty();
    }

    @Override
    public TowerNim clone() {
        return new TowerNim(getPiles());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TowerNim && topFirst.equals(((TowerNim) other).topFirst);
    }

    @Override
    public int hashCode() {
        return topFirst.hashCode();
    }

    @Override
    public String toString() {
        return "Top --> " + topFirst + " <-- Bottom";
    }

    private PureStack<Integer> pushAll(PureStack<Integer> piles) {
        for (int i = topFirst.size() - 1; i >= 0; i--) {
            piles.push(topFirst.get(i));
        }
        return piles;
    }

    /** Draws so many piles from 0 to the largest size, and drops the zeros. */
    public static class PositionBuilder implements PositionFactory<TowerNim> {
        private final int pileCount;
        private final int maxSize;
        private final Random random = new Random();

        public PositionBuilder(int pileCount, int maxSize) {
            this.pileCount = pileCount;
            this.maxSize = maxSize;
        }

        @Override
        public TowerNim getPosition() {
            PureStack<Integer> piles = new PureStack<>();
            for (int i = 0; i < pileCount; i++) {
                int size = (int) (random.nextDouble() * (maxSize + 1.0));
                if (size > 0) {
                    piles.push(size);
                }
            }
            return new TowerNim(piles);
        }
    }
}
