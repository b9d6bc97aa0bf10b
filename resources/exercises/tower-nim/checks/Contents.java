package playbench;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/** Looks inside a stack. It calls none of the student's methods, so looking cannot fail a check. */
final class Contents {
    private Contents() {}

    /** How often these elements are found in the stack, or in anything that it refers to. */
    static int count(Object stack, Collection<?> elements) {
        Set<Object> wanted = new HashSet<>(elements);
        Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> pending = new ArrayList<>(Collections.singletonList(stack));
        int held = 0;
        while (!pending.isEmpty()) {
            Object value = pending.remove(pending.size() - 1);
            if (value instanceof String) {
                held += wanted.contains(value) ? 1 : 0;
            } else if (value != null && visited.add(value)) {
                pending.addAll(heldByLibrary(value));
                pending.addAll(fieldValues(value));
            }
        }
        return held;
    }

    /** Null unless it is a collection whose elements the JDK's own code can list. */
    static List<?> elementsOf(Object value) {
        try {
            return value instanceof Collection && isLibrarys(value, "toArray") ? Arrays.asList(((Collection<?>) value).toArray()) : null;
        } catch (NoSuchMethodException | RuntimeException aViewOfTheStudentsOwn) {
            return null;
        }
    }

    private static List<?> heldByLibrary(Object value) {
        List<?> elements = elementsOf(value);
        if (elements != null) {
            return elements;
        }
        try {
            if (value instanceof Map && isLibrarys(value, "entrySet")) {
                return Arrays.asList(((Map<?, ?>) value).entrySet().toArray());
            }
            if (value instanceof Map.Entry && !isStudents(value.getClass())) {
                return Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
            }
        } catch (NoSuchMethodException | RuntimeException aViewOfTheStudentsOwn) {
            return Collections.emptyList();
        }
        return value instanceof Object[] ? Arrays.asList((Object[]) value)
                : Collections.singletonList(value instanceof Optional ? ((Optional<?>) value).orElse(null)
                        : value instanceof AtomicReference ? ((AtomicReference<?>) value).get() : null);
    }

    /** An abstract class of the JDK's would call back into the student's iterator. */
    private static boolean isLibrarys(Object value, String method) throws NoSuchMethodException {
        if (!isStudents(value.getClass())) {
            return true;
        }
        Class<?> author = value.getClass().getMethod(method).getDeclaringClass();
        return !isStudents(author) && !Modifier.isAbstract(author.getModifiers());
    }

    static boolean isStudents(Class<?> type) {
        return type != null && type.getClassLoader() != null && type.getClassLoader().getParent() == Contents.class.getClassLoader();
    }

    /** Those that a class of the student's declares or inherits from another, ready to be read. */
    static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> level = type; isStudents(level); level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }

    static List<Object> fieldValues(Object owner) {
        List<Object> values = new ArrayList<>();
        for (Field field : fieldsOf(owner.getClass())) {
            values.add(valueOf(field, owner));
        }
        return values;
    }

    static Object valueOf(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** It can never change, and it holds no element. */
    static boolean isConstant(Field field) {
        return Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
    }
}
