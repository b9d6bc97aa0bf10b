package playbench;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Stands in for the broken push of a stack that is a chain of nodes, with the top first. */
final class NodeFiller {
    private NodeFiller() {}

    static void add(Object stack, Object element) throws ReflectiveOperationException {
        for (Field top : Contents.fieldsOf(stack.getClass())) {
            Field next = fieldOf(top.getType(), top.getType());
            Field value = fieldOf(top.getType(), Object.class, Comparable.class);
            if (next != null && value != null) {
                Object node = blankNode(top.getType(), stack);
                value.set(node, element);
                next.set(node, top.get(stack));
                top.set(stack, node);
                Field size = fieldOf(stack.getClass(), int.class);
                if (size != null) {
                    size.setInt(stack, size.getInt(stack) + 1);
                }
                return;
            }
        }
        throw new NoSuchMethodException("push");
    }

    /** The first field of one of these types in a class of the student's, or null. */
    private static Field fieldOf(Class<?> owner, Class<?>... types) {
        for (Field field : Contents.fieldsOf(owner)) {
            if (Arrays.asList(types).contains(field.getType()) && !Modifier.isStatic(field.getModifiers())) {
                return field;
            }
        }
        return null;
    }

    /** An inner class's constructor takes the stack that it belongs to. */
    private static Object blankNode(Class<?> type, Object stack) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        Object[] arguments = new Object[constructor.getParameterCount()];
        if (arguments.length > 0 && constructor.getParameterTypes()[0] == stack.getClass()) {
            arguments[0] = stack;
        }
        return StackDriver.construct(constructor, arguments);
    }
}
