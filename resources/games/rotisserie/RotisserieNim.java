import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;

/** A Rotisserie Nim position. It never changes once it is made. */
public class RotisserieNim extends CombinatorialGame {
    private final int[] frontFirst;

    /** Copies the piles, and leaves the argument as it was. */
    public RotisserieNim(PureQueue<Integer> piles) {
        List<Integer> found = new ArrayList<>();
        while (!piles.isEmpty()) {
            found.add(piles.remove());
        }
        found.forEach(piles::add);
        frontFirst = new int[found.size()];
        for (int i = 0; i < frontFirst.length; i++) {
            Integer pile = found.get(i);
            if (pile == null || pile < 1) {
                throw new IllegalArgumentException("A pile needs at least one stick, not " + pile + ".");
            }
            frontFirst[i] = pile;
        }
    }

    /** Front first. Piles under 1 are dropped. */
    public RotisserieNim(int[] piles) {
        int[] kept = new int[piles.length];
        int count = 0;
        for (int pile : piles) {
            if (pile > 0) {
                kept[count++] = pile;
            }
        }
        frontFirst = Arrays.copyOf(kept, count);
    }

    /** Likewise. */
    public RotisserieNim(Integer[] piles) {
        this(Arrays.stream(piles).mapToInt(Integer::intValue).toArray());
    }

    /** A copy of the piles. */
    public PureQueue<Integer> getPiles() {
        PureQueue<Integer> piles = new PureQueue<>();
        for (int pile : frontFirst) {
            piles.add(pile);
        }
        return piles;
    }

    @Override
    public Collection<CombinatorialGame> getOptions(int playerId) {
        List<CombinatorialGame> options = new ArrayList<>();
        for (int left = 0; frontFirst.length > 0 && left < frontFirst[0]; left++) {
            options.add(leaving(left));
        }
        return options;
    }

    /** Decided without listing the options, of which there can be two thousand million. */
    @Override
    public boolean hasOption(int playerId, CombinatorialGame option) {
        if (frontFirst.length == 0 || !(option instanceof RotisserieNim)) {
            return false;
        }
        int left = leftIn((RotisserieNim) option);
        return left < frontFirst[0] && leaving(left).equals(option);
    }

    @Override
    public boolean playerHasAnOption(int playerId) {
        return frontFirst.length > 0;
    }

    @Override
    public RotisserieNim clone() {
        return new RotisserieNim(frontFirst);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RotisserieNim && Arrays.equals(frontFirst, ((RotisserieNim) other).frontFirst);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(frontFirst);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("A Rotisserie Nim position: Next Pile --> ");
        for (int pile : frontFirst) {
            text.append(pile).append(' ');
        }
        return text.append("<-- Last Pile").toString();
    }

    /** The position after a move that leaves so many sticks of the front pile. */
    private RotisserieNim leaving(int left) {
        int[] piles = Arrays.copyOfRange(frontFirst, 1, frontFirst.length + 1);
        piles[piles.length - 1] = left;
        return new RotisserieNim(piles);
    }

    /** How many sticks of our front pile a move to `after` would have left. */
    private int leftIn(RotisserieNim after) {
        return after.frontFirst.length == frontFirst.length ? after.frontFirst[frontFirst.length - 1] : 0;
    }

    /**
     * How Playbench asks for a move. It gives the piles, front first, and how many there are. It gets the
     * number of sticks taken, or a text that says why the move is illegal.
     */
    private static final class Mover implements BiFunction<int[], Integer, Object> {
        private final Player<RotisserieNim> player;
        private final int side;

        public Mover(Player<RotisserieNim> player, int side) {
            this.player = player;
            this.side = side;
        }

        @Override
        public Object apply(int[] piles, Integer count) {
            RotisserieNim before = new RotisserieNim(Arrays.copyOf(piles, count));
            RotisserieNim after = player.getMove(before, side);
            if (after == null) {
                return "getMove returned null";
            }
            if (!before.hasOption(side, after)) {
                return "getMove returned " + Arrays.toString(after.frontFirst) + " (front first), which is not one move away";
            }
            return before.frontFirst[0] - before.leftIn(after);
        }
    }

    /** Draws so many piles from 0 to the largest size, and drops the zeros. */
    public static class RotisserieFactory implements PositionFactory<RotisserieNim> {
        private final int pileCount;
        private final int maxSize;
        private final Random random = new Random();

        public RotisserieFactory(int pileCount, int maxSize) {
            this.pileCount = pileCount;
            this.maxSize = maxSize;
        }

        @Override
        public RotisserieNim getPosition() {
            int[] piles = new int[pileCount];
            Arrays.setAll(piles, place -> (int) (random.nextDouble() * (maxSize + 1.0)));
            return new RotisserieNim(piles);
        }
    }
}
