package comp1110.lib;

/** A box whose content can be changed. */
public class Cell<T> {
    public T value;

    public Cell(T value) {
        this.value = value;
    }
}
