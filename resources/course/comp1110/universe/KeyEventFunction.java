package comp1110.universe;

import java.util.function.BiFunction;

public interface KeyEventFunction<State> extends BiFunction<State, KeyEvent, State> {}
