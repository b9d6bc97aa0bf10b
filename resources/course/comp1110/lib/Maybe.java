package comp1110.lib;

/** One value, or none. */
public sealed interface Maybe<T> permits Nothing, Something {}
