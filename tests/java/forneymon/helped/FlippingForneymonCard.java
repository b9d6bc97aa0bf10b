package main.forneymon.cards;

import main.forneymon.species.Forneymon;

public class FlippingForneymonCard extends ForneymonCard {
    private Face face;

    public FlippingForneymonCard(Forneymon creature, boolean hidden) {
        super(creature);
        face = hidden ? Face.DOWN : Face.UP;
    }

    public FlippingForneymonCard() {
        face = Face.DOWN;
    }

    public boolean flip() {
        face = face.other();
        return face == Face.DOWN;
    }

    public Integer match(FlippingForneymonCard that) {
        return face == Face.DOWN || that.face == Face.DOWN ? 2 : Boolean.compare(equals(that), false);
    }

    @Override
    public String toString() {
        return face == Face.UP ? super.toString() : "?: ?";
    }
}
