import java.util.ArrayList;
import java.util.NoSuchElementException;

/** A stack on a list. */
public class PureStack<E> {
    private ArrayList<E> items;

    public PureStack() {
        this.items = new ArrayList<E>();
    }

    public void push(E element) {
        items.add(element);
    }

    public E pop() throws NoSuchElementException {
        if (isEmpty()) {
            throw new NoSuchElementException("Nothing to pop.");
        }
        return items.remove(items.size() - 1);
    }

    public E peek() throws NoSuchElementException {
        if (isEmpty()) {
            throw new NoSuchElementException("Nothing to peek at.");
        }
        return items.get(items.size() - 1);
    }

    public boolean isEmpty() {
        return items.size() == 0;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof PureStack)) {
            return false;
        }
        PureStack<?> that = (PureStack<?>) other;
        if (items.size() != that.items.size()) {
            return false;
        }
        for (int i = 0; i < items.size(); i++) {
            if (!items.get(i).equals(that.items.get(i))) {
                return false;
            }
        }
        return true;
    }

    public String toString() {
        return "Bottom --> " + items + " <-- Top";
    }

    public static void main(String[] args) {
        PureStack<String> stack = new PureStack<>();
        stack.push("Hi");
        System.out.println(stack.pop());
    }
}
