package playbench;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** For exercises whose students choose their own types. It calls their functions by name, static or not. */
public class WorkUnderTest {
    static final String CASE_PROPERTY = "playbench.case";

    protected final Class<?> type;
    private final Method[] functions;
    private final List<String> asked;
    private Object instance;

    /** `asked` are the names of all the functions that the exercise asks for, with spaces between. */
    public WorkUnderTest(ClassLoader loader, String className, String asked) {
        this.asked = Arrays.asList(asked.split(" "));
        try {
            type = loader.loadClass(className);
        } catch (ClassNotFoundException missing) {
            throw new AssertionError("There is no class " + className + ".", missing);
        }
        functions = type.getDeclaredMethods();
    }

    /** Says which case is tried next, for "Show me": a stage's name, and then the words that it reads. */
    public static void showMe(String... words) {
        System.setProperty(CASE_PROPERTY, String.join("\n", words));
    }

    public Object call(String name, Object... arguments) {
        Method function = find(name, arguments);
        if (function != null) {
            return invoke(function, Modifier.isStatic(function.getModifiers()) ? null : instance(), arguments);
        }
        String similar = Arrays.stream(functions).map(Method::getName).filter(name::equalsIgnoreCase).findFirst().orElse(null);
        throw new AssertionError(similar == null ? missingText(name)
                : similar.equals(name) ? name + "() does not have the parameters that the exercise asks for."
                : "There is no function " + name + ". Yours is spelt " + similar + ", and capitals matter.", new NoSuchMethodException(name));
    }

    private String missingText(String name) {
        List<String> others = new ArrayList<>(asked);
        others.removeIf(other -> other.equals(name) || Arrays.stream(functions).anyMatch(function -> function.getName().equals(other)));
        return "There is no function " + name + "." + (others.isEmpty() ? "" : " These are missing too: " + String.join(", ", others) + ".");
    }

    /** Null when no function of that name takes these arguments. */
    public Method find(String name, Object... arguments) {
        for (Method function : functions) {
            if (function.getName().equals(name) && takes(function.getParameterTypes(), arguments)) {
                return function;
            }
        }
        return null;
    }

    private static boolean takes(Class<?>[] parameters, Object[] arguments) {
        boolean fits = parameters.length == arguments.length;
        for (int i = 0; fits && i < arguments.length; i++) {
            fits = arguments[i] == null ? !parameters[i].isPrimitive()
                    : MethodType.methodType(parameters[i]).wrap().returnType().isInstance(arguments[i]);
        }
        return fits;
    }

    private Object instance() {
        try {
            if (instance == null) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            return instance;
        } catch (ReflectiveOperationException error) {
            throw new AssertionError("new " + type.getName() + "() does not work, and a function that is not static needs it. " + causeOf(error), error);
        }
    }

    protected static Object invoke(Method method, Object receiver, Object... arguments) {
        try {
            method.setAccessible(true);
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException wrapper) {
            if (wrapper.getCause() instanceof Error) {
                throw (Error) wrapper.getCause();
            }
            throw wrapper.getCause() instanceof RuntimeException ? (RuntimeException) wrapper.getCause() : new RuntimeException(wrapper.getCause());
        } catch (IllegalAccessException error) {
            throw new AssertionError(error);
        }
    }

    private static String causeOf(ReflectiveOperationException error) {
        return error instanceof InvocationTargetException ? "It threw " + error.getCause() : "";
    }
}
