package main.forneymon.cards;

enum Face {
    UP, DOWN;

    Face other() {
        return this == UP ? DOWN : UP;
    }
}
