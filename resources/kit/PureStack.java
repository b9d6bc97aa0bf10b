import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;

/** The stack that players are compiled against. It has the exercise's members and no others. */
public class PureStack<E> {
    private final List<E> elements = new ArrayList<>();

    public PureStack() {}

    public void push(E element) {
        elements.add(element);
    }

    public E pop() {
        return elements.remove(topIndex("pop"));
    }

    public E peek() {
        return elements.get(topIndex("peek"));
    }

    public boolean isEmpty() {
        return elements.isEmpty();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PureStack && elements.equals(((PureStack<?>) other).elements);
    }

    @Override
    public int hashCode() {
        return elements.hashCode();
    }

    @Override
    public String toString() {
        List<E> topFirst = new ArrayList<>(elements);
        java.util.Collections.reverse(topFirst);
        return "Top --> " + topFirst + " <-- Bottom";
    }

    private int topIndex(String operation) {
        if (elements.isEmpty()) {
            throw new NoSuchElementException("Cannot " + operation + ": the stack is empty.");
        }
        return elements.size() - 1;
    }
}
