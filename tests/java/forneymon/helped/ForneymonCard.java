package main.forneymon.cards;

import java.util.Objects;
import java.util.Optional;
import main.forneymon.species.Forneymon;

public class ForneymonCard {
    private final Forneymon creature;

    public ForneymonCard(Forneymon creature) {
        this.creature = Optional.ofNullable(creature).orElseThrow(IllegalArgumentException::new);
    }

    public ForneymonCard() {
        this(new main.forneymon.species.Burnymon("MissingNu"));
    }

    public final String getName() {
        return creature.getName();
    }

    public final String getType() {
        return creature.getClass().getSimpleName();
    }

    @Override
    public String toString() {
        return String.join(": ", getType(), getName());
    }

    @Override
    public final boolean equals(Object other) {
        return this == other || other instanceof ForneymonCard && Objects.equals(((ForneymonCard) other).creature, creature);
    }

    @Override
    public final int hashCode() {
        return Objects.hashCode(creature);
    }
}
