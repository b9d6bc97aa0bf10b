package comp1110.lib;

public record Pair<S, T>(S first, T second) {
    @Override
    public String toString() {
        return "Pair(" + first + ", " + second + ")";
    }
}
