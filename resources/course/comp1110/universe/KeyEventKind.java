package comp1110.universe;

public enum KeyEventKind { KEY_PRESSED, KEY_RELEASED, KEY_TYPED }
