package comp1110.lib;

public record Nothing<T>() implements Maybe<T> {
    @Override
    public String toString() {
        return "Nothing";
    }
}
