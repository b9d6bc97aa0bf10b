package playbench;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Stands in for the broken push of a stack that is an array and a counter. */
final class ArrayFiller {
    private final Object stack;
    private Field array;
    private Field counter;
    private int countWhenEmpty;

    /** The stack must be empty, since that is how its counter is told from its capacity. */
    ArrayFiller(Object stack) throws ReflectiveOperationException {
        this.stack = stack;
        for (Field field : Contents.fieldsOf(stack.getClass())) {
            if (field.get(stack) instanceof Object[]) {
                array = field;
            } else if (counter == null && field.getType() == int.class
                    && !Modifier.isFinal(field.getModifiers()) && field.getInt(stack) <= 0) {
                counter = field;
                countWhenEmpty = field.getInt(stack);
            }
        }
        if (array == null || counter == null) {
            throw new NoSuchMethodException("push");
        }
    }

    void add(Object element) throws IllegalAccessException {
        int slot = counter.getInt(stack) - countWhenEmpty;
        Object[] slots = (Object[]) array.get(stack);
        if (slot >= slots.length) {
            slots = Arrays.copyOf(slots, 2 * slot + 1);
            array.set(stack, slots);
        }
        slots[slot] = element;
        counter.setInt(stack, counter.getInt(stack) + 1);
    }
}
