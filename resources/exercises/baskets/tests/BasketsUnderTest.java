package baskets.checks;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Students choose their own types, so their functions are called by name, static or not. */
final class BasketsUnderTest {
    static final List<String> VERDICTS = Arrays.asList("Better", "Worse", "Equal", "Incomparable");

    private final Class<?> type;
    private final Method[] functions;
    private Object instance;

    BasketsUnderTest() {
        this(BasketsUnderTest.class.getClassLoader());
    }

    BasketsUnderTest(ClassLoader loader) {
        try {
            type = loader.loadClass("Baskets");
        } catch (ClassNotFoundException missing) {
            throw new AssertionError("There is no class Baskets.", missing);
        }
        functions = type.getDeclaredMethods();
    }

    Object call(String name, Object... arguments) {
        Method function = find(name, arguments);
        if (function != null) {
            return invoke(function, Modifier.isStatic(function.getModifiers()) ? null : instance(), arguments);
        }
        String similar = Arrays.stream(functions).map(Method::getName).filter(name::equalsIgnoreCase).findFirst().orElse(null);
        throw new AssertionError(similar == null ? "There is no function " + name + "."
                : similar.equals(name) ? name + "() does not have the parameters that the exercise asks for."
                : "There is no function " + name + ". Yours is spelt " + similar + ", and capitals matter.", new NoSuchMethodException(name));
    }

    /** Null when no function of that name takes these arguments. */
    Method find(String name, Object... arguments) {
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
            throw new AssertionError("new Baskets() does not work, and a function that is not static needs it.", error);
        }
    }

    private static Object invoke(Method method, Object receiver, Object... arguments) {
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

    /** A pair is anything with first() and second(). */
    static Object part(Object pair, String which, String function) {
        for (Class<?> kind = pair == null ? null : pair.getClass(); kind != null; kind = kind.getSuperclass()) {
            for (Method method : kind.getDeclaredMethods()) {
                if (method.getName().equals(which) && method.getParameterCount() == 0) {
                    return invoke(method, pair);
                }
            }
        }
        throw new AssertionError(function + "() must return a pair, which has first() and second().");
    }

    /** From "5 oranges" or "7 green apples", without the student's parseBasket. */
    Object basket(String text) {
        String[] words = text.split(" ");
        int count = Integer.parseInt(words[0]);
        return words.length == 2 ? call("makeOrangeBasket", count) : call("makeAppleBasket", count, words[1]);
    }

    String count(Object basket) {
        return String.valueOf(call("numberOfFruit", basket));
    }

    Object compare(String first, String second) {
        return call("Compare", basket(first), basket(second));
    }

    boolean is(String verdict, Object result) {
        return Boolean.TRUE.equals(call("is" + verdict, result));
    }

    /** "Better"; or when the four questions disagree, "Better and Equal" or "none of the four". */
    String verdictOf(Object result) {
        List<String> held = new ArrayList<>(VERDICTS);
        held.removeIf(verdict -> !is(verdict, result));
        return held.isEmpty() ? "none of the four" : String.join(" and ", held);
    }

    /** Says which case is tried next, for "Show me": a stage's name, and then the words that it reads. */
    static void showMe(String... words) {
        System.setProperty("playbench.case", String.join("\n", words));
    }

    /** Unlike JUnit's own, it does not put a description such as "a swap" in quotes. */
    static void expect(String call, Object expected, Object actual) {
        if (!String.valueOf(expected).equals(String.valueOf(actual))) {
            throw new AssertionError(call + " expected:<" + expected + "> but was:<" + actual + ">");
        }
    }
}
