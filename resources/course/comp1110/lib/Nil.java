package comp1110.lib;

import java.util.Collections;
import java.util.Iterator;

public record Nil<T>() implements ConsList<T> {
    @Override
    public Iterator<T> iterator() {
        return Collections.emptyIterator();
    }

    @Override
    public String toString() {
        return "Nil()";
    }
}
