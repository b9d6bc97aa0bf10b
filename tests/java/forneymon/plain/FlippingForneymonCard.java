package main.forneymon.cards;

import main.forneymon.species.*;

public class FlippingForneymonCard extends ForneymonCard {
    public static final int HIDDEN = 2;
    private boolean faceUp;

    public FlippingForneymonCard() {
        this(new Burnymon("MissingNu"), true);
    }

    public FlippingForneymonCard(Forneymon given, boolean down) {
        super(given);
        faceUp = !down;
    }

    public boolean flip() {
        System.out.println("flipping " + getName());
        faceUp = !faceUp;
        return !faceUp;
    }

    public int match(FlippingForneymonCard other) {
        if (faceUp && other.faceUp) {
            return fm.equals(other.fm) ? 1 : 0;
        }
        return HIDDEN;
    }

    public String toString() {
        if (faceUp) {
            return getType() + ": " + getName();
        }
        return "?: ?";
    }
}
