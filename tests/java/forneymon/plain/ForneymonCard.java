package main.forneymon.cards;

import main.forneymon.species.*;

public class ForneymonCard {
    protected Forneymon fm;

    public ForneymonCard() {
        fm = new Burnymon("MissingNu");
    }

    public ForneymonCard(Forneymon given) {
        if (null == given) {
            throw new IllegalArgumentException();
        } else {
            fm = given;
        }
    }

    public String getName() {
        String name = this.fm.getName();
        return name;
    }

    public String getType() {
        String full = fm.getClass().getName();
        return full.substring(Math.max(full.lastIndexOf('.'), full.lastIndexOf('$')) + 1);
    }

    public String toString() {
        return String.format("%s: %s", getType(), getName());
    }

    public boolean equals(Object other) {
        if (getClass() != other.getClass()) {
            return false;
        }
        ForneymonCard card = (ForneymonCard) other;
        return getName().equals(card.getName()) && getType().equals(card.getType());
    }

    public int hashCode() {
        return fm.hashCode();
    }
}
