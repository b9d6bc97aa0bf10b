package comp1110.universe;

import java.util.function.Function;

public interface DrawFunction<State> extends Function<State, Image> {}
