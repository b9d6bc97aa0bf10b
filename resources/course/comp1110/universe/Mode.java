package comp1110.universe;

public enum Mode { SOLID, OUTLINE }
