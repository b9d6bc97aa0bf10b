package comp1110.universe;

public record MouseEvent(MouseEventKind kind, int x, int y) {}
