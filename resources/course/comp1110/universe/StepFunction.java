package comp1110.universe;

import java.util.function.Function;

public interface StepFunction<State> extends Function<State, State> {}
