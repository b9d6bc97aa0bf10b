import java.util.Arrays;
import java.util.NoSuchElementException;

/** A stack on an array that grows. */
public class PureStack<E> {
    private static final int START = 4;
    private Object[] items = new Object[START];
    private int count = 0;

    private void grow() {
        items = Arrays.copyOf(items, 2 * items.length);
    }

    public void push(E element) {
        if (count == items.length) {
            grow();
        }
        items[count] = element;
        count++;
    }

    @SuppressWarnings("unchecked")
    public E pop() {
        if (count == 0) {
            throw new NoSuchElementException();
        }
        count--;
        return (E) items[count];
    }

    @SuppressWarnings("unchecked")
    public E peek() {
        if (count == 0) {
            throw new NoSuchElementException();
        }
        return (E) items[count - 1];
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public boolean equals(Object other) {
        if (other instanceof PureStack) {
            PureStack<?> that = (PureStack<?>) other;
            return Arrays.equals(Arrays.copyOf(items, count), Arrays.copyOf(that.items, that.count));
        }
        return false;
    }
}
