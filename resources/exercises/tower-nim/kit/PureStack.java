import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;

/** The stack that players are compiled against. It has the exercise's members and no others. */
public class PureStack<E> {
    // Not a list, since a class's players push and pop many millions of times.
    private Object[] elements = new Object[24];
    private int size = 0;

    public PureStack() {}

    public void push(E element) {
        if (size == elements.length) {
            elements = Arrays.copyOf(elements, 4 * size);
        }
        elements[size++] = element;
    }

    @SuppressWarnings("unchecked") // only push puts anything there
    public E pop() {
        if (size == 0) {
            throw emptyOn("pop");
        }
        return (E) elements[--size];
    }

    @SuppressWarnings("unchecked") // likewise
    public E peek() {
        if (size == 0) {
            throw emptyOn("peek");
        }
        return (E) elements[size - 1];
    }

    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PureStack && bottomFirst().equals(((PureStack<?>) other).bottomFirst());
    }

    @Override
    public int hashCode() {
        return bottomFirst().hashCode();
    }

    @Override
    public String toString() {
        List<Object> topFirst = bottomFirst();
        Collections.reverse(topFirst);
        return "Top --> " + topFirst + " <-- Bottom";
    }

    private List<Object> bottomFirst() {
        return Arrays.asList(Arrays.copyOf(elements, size));
    }

    private static NoSuchElementException emptyOn(String operation) {
        return new NoSuchElementException("Cannot " + operation + ": the stack is empty.");
    }
}
