package comp1110.universe;

public enum TextAlign { DEFAULT, LEFT, RIGHT, CENTER, JUSTIFY }
