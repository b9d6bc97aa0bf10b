package comp1110.universe;

public record KeyEvent(KeyEventKind kind, String key) {}
