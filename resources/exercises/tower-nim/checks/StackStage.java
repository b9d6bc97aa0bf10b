package playbench;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;

/** The driver behind the Stack page: it makes one call at a time on the student's stacks. */
final class StackStage {
    private final Build build;
    private final Map<String, Object> stacks = new HashMap<>();
    private StackDriver driver;
    private FieldPicture picture;

    StackStage(Build build) {
        this.build = build;
    }

    /** Forgets every stack, and every static field. */
    void start(String stackClass) throws ReflectiveOperationException {
        StackDriver.test(build, stackClass);
        driver = new StackDriver(StackDriver.Filling.PUSH);
        picture = new FieldPicture();
        stacks.clear();
    }

    /** The arguments are the parts of a StackCall. Returns the answer as text, which is empty for none. */
    String call(String name, String method, String kind, String text) throws ReflectiveOperationException {
        Stub.standIn = null; // a method that does not compile is shown as that
        if (method.equals("new")) {
            stacks.remove(name);
            stacks.put(name, driver.makeWithoutArguments(name));
            return "";
        }
        Object stack = stackNamed(name);
        if (method.equals("push")) {
            driver.push(stack, argument(kind, text), "");
            return "";
        }
        return FieldPicture.textOf(method.equals("equals") ? callEquals(stack, argument(kind, text), kind.equals("stack")) : driver.call(stack, method));
    }

    /** What each stack's fields hold, by the stack's name. */
    Map<String, Object> pictures() {
        Map<String, Object> all = new HashMap<>();
        stacks.forEach((name, stack) -> all.put(name, picture.of(stack)));
        return all;
    }

    private Object stackNamed(String name) {
        if (!stacks.containsKey(name)) {
            throw new AssertionError("There is no stack " + name + ", because its constructor failed.");
        }
        return stacks.get(name);
    }

    private Object argument(String kind, String text) {
        switch (kind) {
            case "null":
                return null;
            case "text":
                return text.intern();
            case "token":
                return new EqualsCheck.Token(Integer.parseInt(text.split("#")[1]), text.split("#")[0]);
            case "stack":
            case "object":
                return stackNamed(text);
            default:
                return text;
        }
    }

    /** As javac would choose: an overload for stacks if the argument is known to be one, else equals(Object). */
    private Object callEquals(Object stack, Object other, boolean isKnownStack) throws ReflectiveOperationException {
        for (Method method : driver.methods()) {
            Class<?>[] parameters = method.getParameterTypes();
            if (isKnownStack && method.getName().equals("equals") && parameters.length == 1 && parameters[0] != Object.class
                    && parameters[0].isInstance(other)) {
                return driver.callEquals(parameters[0], stack, other);
            }
        }
        return build.invoke(Object.class.getMethod("equals", Object.class), stack, other);
    }
}
