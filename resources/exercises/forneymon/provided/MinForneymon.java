package main.forneymon.species;

public interface MinForneymon {
    /** Returns the health that is left. */
    int takeDamage(int damage, String type);

    @Override
    String toString();
}
