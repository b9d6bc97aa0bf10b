package playbench;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

/**
 * Makes one sequence of calls on a student's PureStack, and writes them down. It goes by
 * reflection, so that a missing method fails alone and does not stop the rest from compiling.
 */
final class StackDriver {
    /** How elements get in. When push itself is broken, the others keep the rest testable. */
    enum Filling { PUSH, MISNAMED_PUSH, END_OF_LIST, FRONT_OF_LIST, NEXT_OF_ARRAY, TOP_OF_CHAIN }

    /** The latest sequence, for the report when a call never returns. */
    static volatile StackDriver latest;
    static volatile String check;

    static final List<String> staticFields = new ArrayList<>();
    private static Build build;
    private static String className;
    private static ClassLoader sharedLoader;

    private final List<String> calls = Collections.synchronizedList(new ArrayList<>());

    /** The same calls for the Stack page to make again. StackCall.h gives their words. */
    private final List<String> script = Collections.synchronizedList(new ArrayList<>());
    private final Map<Object, String> names = new IdentityHashMap<>();
    private final Map<Object, ArrayFiller> arrays = new IdentityHashMap<>();
    private final Map<Object, List<Object>> shouldHold = new IdentityHashMap<>();
    private final List<Method> methods;
    private final Class<?> type;
    private final Filling filling;
    private String calling = "";

    StackDriver(Filling filling) throws ReflectiveOperationException {
        this.filling = filling;
        this.type = Class.forName(className, false, sharedLoader != null ? sharedLoader : build.newLoader());
        this.methods = latest != null && latest.type == type ? latest.methods : methodsOf(type);
        latest = this;
        Stub.standIn = this::standIn;
        Stub.lastCalled = null;
        Session.beginStep(StackDriver::describeLatest);
    }

    /** With a static field, each sequence gets the classes afresh, or it would depend on the last. */
    static void test(Build compiled, String stackClass) throws ClassNotFoundException {
        build = compiled;
        className = stackClass;
        latest = null;
        staticFields.clear();
        ClassLoader loader = build.newLoader();
        for (String name : build.studentClasses()) {
            for (Field field : Class.forName(name, false, loader).getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !Contents.isConstant(field) && !field.isSynthetic()) {
                    staticFields.add(field.getName());
                }
            }
        }
        sharedLoader = staticFields.isEmpty() ? loader : null;
    }

    static String describe(Throwable thrown) {
        return build.describe(thrown);
    }

    static String lineOf(Throwable thrown) {
        return build.studentsLine(build.causeOf(thrown));
    }

    Class<?> type() {
        return type;
    }

    static Map<String, Object> describeLatest() {
        return Json.object("check", check, "calls", latest == null ? Collections.emptyList() : latest.calls(),
                "script", latest == null ? Collections.emptyList() : new ArrayList<>(latest.script));
    }

    static Object construct(Constructor<?> constructor, Object... arguments) throws ReflectiveOperationException {
        return build.invoke(constructor, null, arguments);
    }

    /** A long run of calls loses its middle. */
    private List<String> calls() {
        List<String> shown = new ArrayList<>(calls);
        if (shown.size() > 14) {
            int hidden = shown.size() - 7;
            shown.subList(4, 4 + hidden).clear();
            shown.add(4, "... " + hidden + " more calls ...");
        }
        return shown;
    }

    static String show(Object value) {
        // A toString of the student's is not under test, and might not return.
        return value instanceof String ? "\"" + value + "\""
                : value != null && Contents.isStudents(value.getClass()) ? "a " + value.getClass().getSimpleName()
                : String.valueOf(value);
    }

    Object makeWithoutArguments(String name) throws ReflectiveOperationException {
        calls.add(name + " = new PureStack<>()");
        script.add(name + " new");
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return named(construct(constructor), name);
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
        script.add(name + " new");
        return named(construct(constructor, arguments.toArray()), name);
    }

    private Object named(Object stack, String name) {
        names.put(stack, name);
        shouldHold.put(stack, new ArrayList<>());
        return stack;
    }

    void push(Object stack, Object element, String asWritten) throws ReflectiveOperationException {
        calls.add(names.get(stack) + ".push(" + asWritten + ")");
        script.add(names.get(stack) + " push " + wordFor(element, asWritten.startsWith("new ")));
        calling = "push";
        insert(stack, element);
        shouldHold.get(stack).add(element);
    }

    private static String wordFor(Object value, boolean isCopy) {
        return value == null ? "null" : value instanceof EqualsCheck.Token ? "token " + ((EqualsCheck.Token) value).label()
                : (isCopy ? "copy " : "text ") + value;
    }

    private void insert(Object stack, Object element) throws ReflectiveOperationException {
        if (filling == Filling.PUSH || filling == Filling.MISNAMED_PUSH) {
            build.invoke(pushMethod(), stack, element);
            return;
        }
        if (filling == Filling.TOP_OF_CHAIN) {
            NodeFiller.add(stack, element);
            return;
        }
        if (filling == Filling.NEXT_OF_ARRAY) {
            if (!arrays.containsKey(stack)) {
                arrays.put(stack, new ArrayFiller(stack));
            }
            arrays.get(stack).add(element);
            return;
        }
        for (Object value : Contents.fieldValues(stack)) {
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
        throw missing("push", "push(E)");
    }

    /** Calls pop, peek or isEmpty. */
    Object call(Object stack, String name) throws ReflectiveOperationException {
        calls.add(names.get(stack) + "." + name + "()");
        script.add(names.get(stack) + " " + name);
        calling = name;
        for (Method method : methods()) {
            if (method.getName().equals(name) && method.getParameterCount() == 0) {
                Object answer = build.invoke(method, stack);
                List<Object> held = shouldHold.get(stack);
                if (name.equals("pop") && !held.isEmpty()) {
                    held.remove(held.size() - 1);
                }
                return answer;
            }
        }
        throw missing(name, name + "()");
    }

    /** Also names a method that was probably meant: a private one, or one that is spelt almost alike. */
    private NoSuchMethodException missing(String name, String signature) {
        for (Method method : type.getDeclaredMethods()) {
            String other = method.getName();
            if (!method.isSynthetic() && other.length() == name.length() && other.regionMatches(true, 0, name, 0, 2)) {
                Class<?>[] parameters = method.getParameterTypes();
                return new NoSuchMethodException(signature + ", only " + (Modifier.isPrivate(method.getModifiers()) ? "a private " : "")
                        + other + "(" + (parameters.length == 1 ? parameters[0].getSimpleName() : parameters.length == 0 ? "" : "...") + ")");
            }
        }
        return new NoSuchMethodException(signature);
    }

    Object callEquals(Class<?> parameter, Object stack, Object other) throws ReflectiveOperationException {
        boolean isStack = names.containsKey(other);
        calls.add(names.get(stack) + ".equals(" + (isStack && parameter == Object.class ? "(Object) " : "")
                + (isStack ? names.get(other) : show(other)) + ")");
        script.add(names.get(stack) + " equals " + (!isStack ? wordFor(other, false)
                : (parameter == Object.class ? "object " : "stack ") + names.get(other)));
        calling = "equals";
        for (Method method : methods()) {
            if (method.getName().equals("equals") && method.getParameterCount() == 1
                    && method.getParameterTypes()[0].getName().equals(parameter.getName())) {
                return build.invoke(method, stack, other);
            }
        }
        throw new NoSuchMethodException("equals(" + parameter.getSimpleName() + ")");
    }

    List<Method> methods() {
        return methods;
    }

    /** The stack's own methods and those it inherits, but for Object's. */
    private static List<Method> methodsOf(Class<?> type) {
        List<Method> all = new ArrayList<>();
        for (Class<?> level = type; Contents.isStudents(level); level = level.getSuperclass()) {
            all.addAll(Arrays.asList(level.getDeclaredMethods()));
        }
        all.addAll(Arrays.asList(type.getMethods()));
        List<Method> found = new ArrayList<>();
        for (Method method : all) {
            if (Contents.isStudents(method.getDeclaringClass())) {
                method.setAccessible(true);
            }
            if (!Modifier.isPrivate(method.getModifiers()) && !method.getName().equals("main")
                    && method.getDeclaringClass() != Object.class) {
                found.add(method);
            }
        }
        return found;
    }

    /**
     * Answers for an isEmpty or a peek that does not compile, from what the stack should have held
     * when the present call began. That is right for the usual use, a test before any change.
     */
    private Object standIn(Object stack, String method) {
        List<Object> held = shouldHold.get(stack);
        if (held == null || method.equals(calling) || !(method.equals("isEmpty") || method.equals("peek"))) {
            throw Stub.failure(method);
        }
        if (method.equals("isEmpty")) {
            return held.isEmpty();
        }
        if (held.isEmpty()) {
            throw new NoSuchElementException();
        }
        return held.get(held.size() - 1);
    }
}
