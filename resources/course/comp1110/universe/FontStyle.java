package comp1110.universe;

public enum FontStyle { PLAIN, ITALIC, BOLD, ITALICBOLD }
