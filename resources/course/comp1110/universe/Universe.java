package comp1110.universe;

import java.util.function.Predicate;

/** These open no window, and return at once. Playbench calls a game's functions itself. */
@SuppressWarnings("overloads") // the signatures are the course's
public class Universe {
    public static <State> void BigBang(String title, State start, DrawFunction<State> draw) {}

    public static <State> void BigBang(String title, State start, DrawFunction<State> draw, StepFunction<State> step) {}

    public static <State> void BigBang(String title, State start, DrawFunction<State> draw,
            StepFunction<State> step, KeyEventFunction<State> key) {}

    public static <State> void BigBang(String title, State start, DrawFunction<State> draw,
            StepFunction<State> step, MouseEventFunction<State> mouse) {}

    public static <State> void BigBang(String title, State start, DrawFunction<State> draw,
            StepFunction<State> step, KeyEventFunction<State> key, MouseEventFunction<State> mouse) {}

    public static <State> void BigBang(String title, State start, DrawFunction<State> draw, Predicate<State> stop) {}

    public static <State> void BigBang(String title, State start, DrawFunction<State> draw,
            StepFunction<State> step, Predicate<State> stop) {}

    public static <State> void BigBang(String title, State start, DrawFunction<State> draw,
            StepFunction<State> step, KeyEventFunction<State> key, Predicate<State> stop) {}

    public static <State> void BigBang(String title, State start, DrawFunction<State> draw,
            StepFunction<State> step, MouseEventFunction<State> mouse, Predicate<State> stop) {}

    public static <State> void BigBang(String title, State start, DrawFunction<State> draw,
            StepFunction<State> step, KeyEventFunction<State> key, MouseEventFunction<State> mouse, Predicate<State> stop) {}
}
