package comp1110.universe;

import java.util.function.BiFunction;

public interface MouseEventFunction<State> extends BiFunction<State, MouseEvent, State> {}
