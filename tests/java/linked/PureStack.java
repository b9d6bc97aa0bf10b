import java.util.NoSuchElementException;

/** A stack on a chain of nodes. */
public class PureStack<E> {
    private Node<E> top = null;

    public void push(E element) {
        top = new Node<>(element, top);
    }

    public E pop() {
        E element = peek();
        top = top.next;
        return element;
    }

    public E peek() {
        if (top == null) {
            throw new NoSuchElementException("The stack is empty.");
        }
        return top.value;
    }

    public boolean isEmpty() {
        return top == null;
    }

    public boolean equals(Object other) {
        if (!(other instanceof PureStack)) {
            return false;
        }
        Node<?> mine = top;
        Node<?> theirs = ((PureStack<?>) other).top;
        while (mine != null && theirs != null && mine.value.equals(theirs.value)) {
            mine = mine.next;
            theirs = theirs.next;
        }
        return mine == null && theirs == null;
    }
}

class Node<T> {
    public final T value;
    public final Node<T> next;

    public Node(T value, Node<T> next) {
        this.value = value;
        this.next = next;
    }
}
