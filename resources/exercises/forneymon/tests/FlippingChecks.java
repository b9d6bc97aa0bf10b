package main.forneymon.cards;

import static main.forneymon.cards.CheckSupport.burnymon;
import static main.forneymon.cards.CheckSupport.dampymon;
import static main.forneymon.cards.CheckSupport.onBench;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class FlippingChecks {
    private static final String UP = "up Burnymon Burny";
    private static final String DOWN = "down Burnymon Burny";

    private static FlippingForneymonCard faceUp() {
        return new FlippingForneymonCard(burnymon("Burny"), false);
    }

    private static FlippingForneymonCard faceDown() {
        return new FlippingForneymonCard(burnymon("Burny"), true);
    }

    /** No getter shows the face. It is seen through toString or match, whichever works. */
    private static String faceOf(FlippingForneymonCard card) {
        boolean textWorks;
        try {
            textWorks = faceDown().toString().equals("?: ?") && !faceUp().toString().equals("?: ?");
        } catch (RuntimeException unfinished) {
            textWorks = false;
        }
        return (textWorks ? card.toString().equals("?: ?") : cannotBeMatched(card)) ? "face-down" : "face-up";
    }

    private static boolean cannotBeMatched(FlippingForneymonCard card) {
        assertTrue("Whether toString() or match() tells a face-down card from a face-up one",
                faceDown().match(faceDown()) == 2 && faceUp().match(faceUp()) != 2);
        return card.match(card) == 2;
    }

    @Test
    public void isACard() throws IllegalAccessException {
        Object card = CheckSupport.written(faceUp());
        assertTrue("Whether a flipping card is a ForneymonCard", card instanceof ForneymonCard);
    }

    @Test
    public void hidesItsFields() {
        CheckSupport.assertFieldsHidden(faceUp().getClass());
    }

    @Test
    public void isPublic() {
        CheckSupport.assertCallableFromOutside(FlippingForneymonCard.class, "FlippingForneymonCard/0", "FlippingForneymonCard/2", "flip/0", "match/1");
    }

    @Test
    public void startsFaceDown() {
        onBench("toString", "down default", UP);
        FlippingForneymonCard card = new FlippingForneymonCard();
        assertEquals("The face of the default flipping card", "face-down", faceOf(card));
        assertEquals("getName() of the default flipping card", "MissingNu", card.getName());
    }

    @Test
    public void refusesNull() {
        onBench("new", UP, "down null");
        faceUp();
        CheckSupport.assertRefused("new FlippingForneymonCard(null, true)", () -> new FlippingForneymonCard(null, true));
    }

    @Test
    public void turnsOverEachTime() {
        onBench("toString", DOWN, DOWN, "a");
        FlippingForneymonCard card = faceDown();
        FlippingForneymonCard other = faceDown();
        card.flip();
        assertEquals("A face-down card, after flip()", "face-up", faceOf(card));
        assertEquals("Another face-down card, which was not flipped", "face-down", faceOf(other));
        onBench("toString", DOWN, DOWN, "aa");
        card.flip();
        assertEquals("A face-down card, after flip() twice", "face-down", faceOf(card));
    }

    @Test
    public void saysWhetherItIsNowFaceDown() {
        onBench("flip", UP, DOWN, "ab");
        assertEquals("flip() of a face-up card", true, faceUp().flip());
        assertEquals("flip() of a face-down card", false, faceDown().flip());
    }

    @Test
    public void cannotMatchFaceDown() {
        onBench("match", DOWN, DOWN);
        assertEquals("match() of two face-down cards", 2, (long) faceDown().match(faceDown()));
        onBench("match", DOWN, UP);
        assertEquals("match() of a face-down card with a face-up one", 2, (long) faceDown().match(faceUp()));
        onBench("match", UP, DOWN);
        assertEquals("match() of a face-up card with a face-down one", 2, (long) faceUp().match(faceDown()));
        onBench("match", UP, "down Dampymon Drip");
        assertEquals("match() with another species, face-down", 2, (long) faceUp().match(new FlippingForneymonCard(dampymon("Drip"), true)));
        onBench("match", UP, UP);
        assertTrue("Whether match() of two face-up cards is other than 2", faceUp().match(faceUp()) != 2);
    }

    @Test
    public void matchesEqualCards() {
        onBench("match", UP, UP);
        assertEquals("match() of two face-up Burnymon named Burny", 1, (long) faceUp().match(faceUp()));
        onBench("match", UP, "up Burnymon Ash");
        assertEquals("match() of Burnymon named Burny and Ash", 0, (long) faceUp().match(new FlippingForneymonCard(burnymon("Ash"), false)));
        onBench("match", UP, "up Dampymon Burny");
        assertEquals("match() of a Burnymon and a Dampymon, both named Burny", 0,
                (long) faceUp().match(new FlippingForneymonCard(dampymon("Burny"), false)));
    }

    @Test
    public void hidesItsText() {
        onBench("toString", DOWN, UP);
        assertEquals("toString() of a face-down card", "?: ?", faceDown().toString());
        assertTrue("Whether toString() of a face-up card shows its name", faceUp().toString().contains("Burny"));
    }

    @Test
    public void gettersIgnoreTheFace() {
        onBench("get", DOWN, UP);
        assertEquals("getName() of a face-down card", "Burny", faceDown().getName());
        assertEquals("getType() of a face-down card", faceUp().getType(), faceDown().getType());
    }

    /** Beside face-up cards, so that a fault in the card's own equals or hashCode costs points once. */
    @Test
    public void equalityIgnoresTheFace() {
        onBench("equals", UP, DOWN);
        assertEquals("equals(Object) of the same card, face-up and face-down", faceUp().equals((Object) faceUp()), faceUp().equals((Object) faceDown()));
        onBench("equals", DOWN, "down Dampymon Drip");
        assertEquals("equals(Object) of two different cards, both face-down",
                faceUp().equals((Object) new FlippingForneymonCard(dampymon("Drip"), false)),
                faceDown().equals((Object) new FlippingForneymonCard(dampymon("Drip"), true)));
        onBench("hashCode", UP, DOWN);
        FlippingForneymonCard card = faceUp();
        assertEquals("Whether hashCode() is the same face-up and face-down", card.hashCode() == faceUp().hashCode(), card.hashCode() == faceDown().hashCode());
    }
}
