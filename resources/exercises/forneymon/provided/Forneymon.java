package main.forneymon.species;

import java.util.Objects;

/** Two are equal when their species and their names are. */
public abstract class Forneymon implements MinForneymon {
    private final String name;
    private int health;

    public Forneymon(int health, String name) {
        this.health = health;
        this.name = name;
    }

    public String getName() {
        return name;
    }

    public int getHealth() {
        return health;
    }

    @Override
    public int takeDamage(int damage, String type) {
        health -= damage;
        return health;
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other != null && getClass() == other.getClass() && Objects.equals(name, ((Forneymon) other).name);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(name);
    }
}
