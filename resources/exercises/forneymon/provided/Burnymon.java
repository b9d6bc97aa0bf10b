package main.forneymon.species;

public class Burnymon extends Forneymon {
    public Burnymon(String name) {
        super(15, name);
    }
}
