import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;

/** A Tower Nim position. It never changes once it is made. */
public class TowerNim extends CombinatorialGame {
    private final int[] topFirst;

    /** Copies the piles, and leaves the argument as it was. */
    public TowerNim(PureStack<Integer> piles) {
        int[] found = new int[24];
        int count = 0;
        while (!piles.isEmpty()) {
            Integer pile = piles.peek();
            if (pile == null || pile < 1) {
                break;
            }
            found = count < found.length ? found : Arrays.copyOf(found, 4 * count);
            found[count++] = piles.pop();
        }
        String refusal = piles.isEmpty() ? null : "A pile needs at least one stick, not " + piles.peek() + ".";
        topFirst = Arrays.copyOf(found, count);
        pushAll(piles);
        if (refusal != null) {
            throw new IllegalArgumentException(refusal);
        }
    }

    private TowerNim(int[] piles, int count) {
        topFirst = Arrays.copyOf(piles, count);
    }

    /** A copy of the piles. */
    public PureStack<Integer> getPiles() {
        return pushAll(new PureStack<>());
    }

    @Override
    public Collection<CombinatorialGame> getOptions(int playerId) {
        List<CombinatorialGame> options = new ArrayList<>();
        for (int left = 0; topFirst.length > 0 && left < topFirst[0]; left++) {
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
        if (topFirst.length == 0 || !(option instanceof TowerNim)) {
            return false;
        }
        int[] after = ((TowerNim) option).topFirst;
        int gone = topFirst.length - after.length;
        boolean legal = gone == 1 || (gone == 0 && after[0] < topFirst[0]);
        for (int i = 1; legal && i < topFirst.length; i++) {
            legal = after[i - gone] == topFirst[i];
        }
        return legal;
    }

    @Override
    public boolean playerHasAnOption(int playerId) {
        return topFirst.length > 0;
    }

    @Override
    public TowerNim clone() {
        return new TowerNim(getPiles());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TowerNim && Arrays.equals(topFirst, ((TowerNim) other).topFirst);
    }

    public boolean equals(TowerNim other) {
        return equals((Object) other);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(topFirst);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("A Stack Nim position: Next Pile --> ");
        for (int pile : topFirst) {
            text.append(pile).append(' ');
        }
        return text.append("<-- Last Pile").toString();
    }

    private PureStack<Integer> pushAll(PureStack<Integer> piles) {
        for (int i = topFirst.length - 1; i >= 0; i--) {
            piles.push(topFirst[i]);
        }
        return piles;
    }

    /**
     * How Playbench asks for a move. It gives the piles, top first, and how many there are. It gets the
     * number of sticks taken, or a text that says why the move is illegal.
     */
    private static final class Mover implements BiFunction<int[], Integer, Object> {
        private final Player<TowerNim> player;
        private final int side;

        public Mover(Player<TowerNim> player, int side) {
            this.player = player;
            this.side = side;
        }

        @Override
        public Object apply(int[] piles, Integer count) {
            TowerNim before = new TowerNim(piles, count);
            TowerNim after = player.getMove(before, side);
            if (after == null) {
                return "getMove returned null";
            }
            if (!before.hasOption(side, after)) {
                return "getMove returned " + Arrays.toString(after.topFirst) + " (top first), which is not one move away";
            }
            return before.topFirst[0] - (after.topFirst.length == count ? after.topFirst[0] : 0);
        }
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
