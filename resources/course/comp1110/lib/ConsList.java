package comp1110.lib;

/** A list is empty, or an element and the rest. */
public sealed interface ConsList<T> extends Iterable<T> permits Nil, Cons {}
