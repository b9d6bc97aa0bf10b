package comp1110.lib;

public record Something<T>(T element) implements Maybe<T> {
    @Override
    public String toString() {
        return "Something(" + element + ")";
    }
}
