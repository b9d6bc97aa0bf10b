import java.util.LinkedList;
import java.util.NoSuchElementException;

/** The queue that players are compiled against. It has the course's members and no others. */
public class PureQueue<E> {
    private final LinkedList<E> elements = new LinkedList<>();

    public PureQueue() {}

    /** Puts an element at the back. */
    public void add(E element) {
        elements.addLast(element);
    }

    /** Takes the front element off, and returns it. */
    public E remove() {
        requireElement("remove");
        return elements.removeFirst();
    }

    /** The front element, left in place. */
    public E element() {
        requireElement("look at");
        return elements.getFirst();
    }

    public boolean isEmpty() {
        return elements.isEmpty();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PureQueue && elements.equals(((PureQueue<?>) other).elements);
    }

    @Override
    public int hashCode() {
        return elements.hashCode();
    }

    @Override
    public String toString() {
        return "Front --> " + elements + " <-- Back";
    }

    private void requireElement(String operation) {
        if (elements.isEmpty()) {
            throw new NoSuchElementException("Cannot " + operation + " the front element: the queue is empty.");
        }
    }
}
