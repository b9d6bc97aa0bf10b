package main.forneymon.cards;

import main.forneymon.species.Burnymon;
import main.forneymon.species.Forneymon;

public class ForneymonCard {
    private final Forneymon forneymon;

    public ForneymonCard() {
        this(new Burnymon("MissingNu"));
    }

    public ForneymonCard(Forneymon forneymon) {
        if (forneymon == null) {
            throw new IllegalArgumentException("A card needs a Forneymon.");
        }
        this.forneymon = forneymon;
    }

    public String getName() {
        return forneymon.getName();
    }

    public String getType() {
        return forneymon.getClass().getSimpleName();
    }

    @Override
    public String toString() {
        return getType() + ": " + getName();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ForneymonCard && forneymon.equals(((ForneymonCard) other).forneymon);
    }

    @Override
    public int hashCode() {
        return forneymon.hashCode();
    }
}
