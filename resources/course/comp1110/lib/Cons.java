package comp1110.lib;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

public record Cons<T>(T element, ConsList<T> rest) implements ConsList<T> {
    @Override
    public Iterator<T> iterator() {
        List<T> elements = new ArrayList<>();
        for (ConsList<T> next = this; next instanceof Cons<T> cons; next = cons.rest) {
            elements.add(cons.element);
        }
        return elements.iterator();
    }

    @Override
    public String toString() {
        return "Cons(" + element + ", " + rest + ")";
    }
}
