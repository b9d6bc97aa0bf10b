package main.forneymon.cards;

import static main.forneymon.cards.CheckSupport.burnymon;
import static main.forneymon.cards.CheckSupport.dampymon;
import static main.forneymon.cards.CheckSupport.onBench;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import main.forneymon.species.Forneymon;
import org.junit.Test;

/** The exercise asks nothing of equals(null), or of a plain card against a flipping one. */
public class CardChecks {
    private static final String BURNY = "plain Burnymon Burny";

    @Test
    public void givesTheName() {
        onBench("getName", BURNY, "plain Dampymon Mr Drip: the 2nd");
        ForneymonCard first = new ForneymonCard(burnymon("Burny"));
        ForneymonCard second = new ForneymonCard(dampymon("Mr Drip: the 2nd"));
        assertEquals("getName() of a Burnymon named Burny, after another card was made", "Burny", first.getName());
        assertEquals("getName() of a Dampymon", "Mr Drip: the 2nd", second.getName());
    }

    @Test
    public void givesTheType() {
        onBench("getType", BURNY, "plain Dampymon Dampy");
        assertEquals("getType() of a Burnymon", "Burnymon", new ForneymonCard(burnymon("Burny")).getType());
        assertEquals("getType() of a Dampymon", "Dampymon", new ForneymonCard(dampymon("Dampy")).getType());
    }

    @Test
    public void worksWithANewSpecies() {
        onBench("getType", "plain Glowymon Zap", BURNY);
        assertEquals("getType() of a new species", "Glowymon", new ForneymonCard(new CheckSupport.Glowymon("Zap")).getType());
    }

    @Test
    public void startsAsMissingNu() {
        onBench("get", "plain default", "plain Burnymon MissingNu");
        // Beside another card, so that a fault in a getter does not cost this item too.
        ForneymonCard card = new ForneymonCard();
        assertEquals("getName() of the default card", "MissingNu", card.getName());
        assertEquals("getType() of the default card", new ForneymonCard(burnymon("MissingNu")).getType(), card.getType());
    }

    @Test
    public void refusesNull() {
        onBench("new", BURNY, "plain null");
        new ForneymonCard(burnymon("Burny"));
        CheckSupport.assertRefused("new ForneymonCard(null)", () -> new ForneymonCard((Forneymon) null));
    }

    @Test
    public void writesTypeAndName() {
        onBench("toString", BURNY, "plain Dampymon Drip");
        assertEquals("toString() of a Burnymon named Burny", "Burnymon: Burny", new ForneymonCard(burnymon("Burny")).toString());
        assertEquals("toString() of a Dampymon named Drip", "Dampymon: Drip", new ForneymonCard(dampymon("Drip")).toString());
    }

    @Test
    public void isEqualForEqualForneymon() {
        onBench("equals", BURNY, BURNY);
        Forneymon hurt = burnymon("Burny");
        hurt.takeDamage(3, "basic");
        ForneymonCard card = new ForneymonCard(burnymon("Burny"));
        assertTrue("equals(Object) of two Burnymon named Burny", card.equals((Object) new ForneymonCard(burnymon("Burny"))));
        onBench("equals", BURNY, "plain hurt Burnymon Burny");
        assertTrue("equals(Object) of two Burnymon named Burny, one of them hurt", card.equals((Object) new ForneymonCard(hurt)));
    }

    @Test
    public void differsByNameOrSpecies() {
        onBench("equals", BURNY, "plain Burnymon Ash");
        ForneymonCard card = new ForneymonCard(burnymon("Burny"));
        assertFalse("equals(Object) of Burnymon named Burny and Ash", card.equals((Object) new ForneymonCard(burnymon("Ash"))));
        onBench("equals", BURNY, "plain Dampymon Burny");
        assertFalse("equals(Object) of a Burnymon and a Dampymon, both named Burny", card.equals((Object) new ForneymonCard(dampymon("Burny"))));
    }

    @Test
    public void hashesAsItsForneymon() {
        onBench("hashCode", BURNY, "plain Dampymon Drip");
        for (Forneymon forneymon : new Forneymon[] {burnymon("Burny"), dampymon("Drip")}) {
            assertTrue("Whether hashCode() is that of the Forneymon", new ForneymonCard(forneymon).hashCode() == forneymon.hashCode());
        }
    }

    @Test
    public void isNotAForneymon() throws IllegalAccessException {
        Object card = CheckSupport.written(new ForneymonCard(burnymon("Burny")));
        assertFalse("Whether a card is itself a Forneymon", card instanceof Forneymon);
        assertTrue("Whether a field of the card holds a Forneymon", CheckSupport.objectsIn(card).stream().anyMatch(Forneymon.class::isInstance));
    }

    @Test
    public void hidesItsFields() throws IllegalAccessException {
        CheckSupport.assertFieldsHidden(CheckSupport.written(new ForneymonCard(burnymon("Burny"))).getClass());
    }

    @Test
    public void isPublic() {
        CheckSupport.assertCallableFromOutside(ForneymonCard.class, "ForneymonCard/0", "ForneymonCard/1", "getName/0", "getType/0");
    }
}
