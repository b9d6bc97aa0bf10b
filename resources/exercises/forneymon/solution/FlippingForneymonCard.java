package main.forneymon.cards;

import main.forneymon.species.Forneymon;

public class FlippingForneymonCard extends ForneymonCard {
    private boolean faceDown = true;

    public FlippingForneymonCard() {
        super();
    }

    public FlippingForneymonCard(Forneymon forneymon, boolean faceDown) {
        super(forneymon);
        this.faceDown = faceDown;
    }

    public boolean flip() {
        faceDown = !faceDown;
        return faceDown;
    }

    public int match(FlippingForneymonCard other) {
        if (faceDown || other.faceDown) {
            return 2;
        }
        return equals(other) ? 1 : 0;
    }

    @Override
    public String toString() {
        return faceDown ? "?: ?" : super.toString();
    }
}
