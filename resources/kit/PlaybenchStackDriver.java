import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes one sequence of calls on a student's PureStack, and writes them down. It goes by
 * reflection, so that a missing method fails alone and does not stop the rest from compiling.
 */
final class PlaybenchStackDriver {
    /** How elements get in. When push itself is broken, the others keep the rest testable. */
    enum Filling { PUSH, MISNAMED_PUSH, END_OF_LIST, FRONT_OF_LIST, NEXT_OF_ARRAY, TOP_OF_CHAIN }

    /** The latest sequence, for the report when a call never returns. */
    static volatile PlaybenchStackDriver latest;

    private final List<String> calls = Collections.synchronizedList(new ArrayList<>());
    private final Map<Object, String> names = new IdentityHashMap<>();
    private final Map<Object, PlaybenchArrayFiller> arrays = new IdentityHashMap<>();
    private final Class<?> type;
    private final Filling filling;

    PlaybenchStackDriver(Filling filling) throws ReflectiveOperationException {
        this.filling = filling;
        this.type = load();
        latest = this;
    }

    /** With a static field, each sequence gets the class afresh, or it would depend on the last. */
    private static Class<?> load() throws ClassNotFoundException {
        Class<?> usual = Class.forName("PureStack", false, PlaybenchStackDriver.class.getClassLoader());
        for (Field field : usual.getDeclaredFields()) {
            boolean constant = Modifier.isFinal(field.getModifiers())
                    && (field.getType().isPrimitive() || field.getType() == String.class);
            if (Modifier.isStatic(field.getModifiers()) && !constant) {
                URL here = usual.getProtectionDomain().getCodeSource().getLocation();
                return Class.forName("PureStack", false, new URLClassLoader(new URL[] {here}, null));
            }
        }
        return usual;
    }

    Class<?> type() {
        return type;
    }

    /** A long run of calls loses its middle. */
    String calls() {
        List<String> shown = new ArrayList<>(calls);
        if (shown.size() > 14) {
            int hidden = shown.size() - 7;
            shown.subList(4, 4 + hidden).clear();
            shown.add(4, "... " + hidden + " more calls ...");
        }
        return String.join("; ", shown);
    }

    static String show(Object value) {
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }

    Object makeWithoutArguments(String name) throws ReflectiveOperationException {
        calls.add(name + " = new PureStack<>()");
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return named(constructor.newInstance(), name);
    }

    /** Falls back on a constructor that takes a capacity or a list. */
    Object make(String name) throws ReflectiveOperationException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0) {
                return makeWithoutArguments(name);
            }
        }
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        List<Object> arguments = new ArrayList<>();
        for (Class<?> parameter : constructor.getParameterTypes()) {
            arguments.add(parameter == int.class ? (Object) 100_000
                    : parameter.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : null);
        }
        calls.add(name + " = new PureStack<>(...)");
        return named(constructor.newInstance(arguments.toArray()), name);
    }

    private Object named(Object stack, String name) {
        names.put(stack, name);
        return stack;
    }

    void push(Object stack, Object element, String asWritten) throws ReflectiveOperationException {
        calls.add(names.get(stack) + ".push(" + asWritten + ")");
        if (filling == Filling.PUSH || filling == Filling.MISNAMED_PUSH) {
            pushMethod().invoke(stack, element);
            return;
        }
        if (filling == Filling.TOP_OF_CHAIN) {
            PlaybenchNodeFiller.add(stack, element);
            return;
        }
        if (filling == Filling.NEXT_OF_ARRAY) {
            if (!arrays.containsKey(stack)) {
                arrays.put(stack, new PlaybenchArrayFiller(stack));
            }
            arrays.get(stack).add(element);
            return;
        }
        for (Object value : fieldValues(stack)) {
            if (value instanceof List) {
                @SuppressWarnings("unchecked") // erased, it holds anything
                List<Object> list = (List<Object>) value;
                list.add(filling == Filling.END_OF_LIST ? list.size() : 0, element);
                return;
            }
        }
        throw new NoSuchMethodException("push");
    }

    private Method pushMethod() throws NoSuchMethodException {
        for (Method method : methods()) {
            boolean takesElement = method.getParameterCount() == 1 && !method.getName().equals("equals")
                    && method.getParameterTypes()[0].isAssignableFrom(String.class);
            if (takesElement && method.getName().equals("push") == (filling == Filling.PUSH)) {
                return method;
            }
        }
        throw new NoSuchMethodException("push(E)");
    }

    /** Calls pop, peek or isEmpty. */
    Object call(Object stack, String name) throws ReflectiveOperationException {
        calls.add(names.get(stack) + "." + name + "()");
        for (Method method : methods()) {
            if (method.getName().equals(name) && method.getParameterCount() == 0) {
                return method.invoke(stack);
            }
        }
        throw new NoSuchMethodException(name + "()");
    }

    Object callEquals(Class<?> parameter, Object stack, Object other) throws ReflectiveOperationException {
        boolean isStack = names.containsKey(other);
        calls.add(names.get(stack) + ".equals(" + (isStack && parameter == Object.class ? "(Object) " : "")
                + (isStack ? names.get(other) : show(other)) + ")");
        for (Method method : methods()) {
            if (method.getName().equals("equals") && method.getParameterCount() == 1
                    && method.getParameterTypes()[0].getName().equals(parameter.getName())) {
                return method.invoke(stack, other);
            }
        }
        throw new NoSuchMethodException("equals(" + parameter.getSimpleName() + ")");
    }

    /** The stack's own methods and those it inherits, but for Object's. */
    List<Method> methods() {
        List<Method> found = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            if (!Modifier.isPrivate(method.getModifiers()) && !method.getName().equals("main")) {
                method.setAccessible(true);
                found.add(method);
            }
        }
        for (Method method : type.getMethods()) {
            if (method.getDeclaringClass() != Object.class && method.getDeclaringClass() != type) {
                found.add(method);
            }
        }
        return found;
    }

    /** How many of these elements the stack holds, found by looking and not by calling it. */
    int countHeld(Object stack, Collection<?> elements) throws IllegalAccessException {
        Set<Object> wanted = new java.util.HashSet<>(elements);
        Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> pending = new ArrayList<>(Collections.singletonList(stack));
        int held = 0;
        while (!pending.isEmpty()) {
            Object value = pending.remove(pending.size() - 1);
            if (value instanceof String) {
                held += wanted.contains(value) ? 1 : 0;
            } else if (value != null && visited.add(value)) {
                pending.addAll(value instanceof Object[] ? Arrays.asList((Object[]) value)
                        : value instanceof Collection ? (Collection<?>) value
                        : value instanceof Map ? ((Map<?, ?>) value).values() : Collections.emptyList());
                pending.addAll(fieldValues(value));
            }
        }
        return held;
    }

    private static List<Object> fieldValues(Object owner) throws IllegalAccessException {
        List<Object> values = new ArrayList<>();
        for (Class<?> level = owner.getClass(); level != null && !level.getName().contains("."); level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                field.setAccessible(true);
                values.add(field.get(owner));
            }
        }
        return values;
    }
}
