package main.forneymon.species;

public class Dampymon extends Forneymon {
    public Dampymon(String name) {
        super(25, name);
    }
}
