package main.forneymon.cards;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import main.forneymon.species.Burnymon;
import main.forneymon.species.Dampymon;
import main.forneymon.species.Forneymon;
import playbench.Session;

/**
 * The driver behind the card bench and Memory. It goes by reflection, so that it compiles with work
 * that is not finished.
 */
final class CardStage {
    static final class Leafymon extends Forneymon {
        Leafymon(String name) {
            super(10, name);
        }
    }

    static final class Zappymon extends Forneymon {
        Zappymon(String name) {
            super(10, name);
        }
    }

    static final class Rockymon extends Forneymon {
        Rockymon(String name) {
            super(10, name);
        }
    }

    static final class Frostymon extends Forneymon {
        Frostymon(String name) {
            super(10, name);
        }
    }

    static final class Gustymon extends Forneymon {
        Gustymon(String name) {
            super(10, name);
        }
    }

    static final class Spookymon extends Forneymon {
        Spookymon(String name) {
            super(10, name);
        }
    }

    static final class Glowymon extends Forneymon {
        Glowymon(String name) {
            super(10, name);
        }
    }

    private final Map<String, Object> cards = new HashMap<>();

    /** The arguments are a variable's name, and then the parts of a CardRecipe. Returns an empty text. */
    String make(String variable, String type, String source, String species, String name, String faceDown) throws ReflectiveOperationException {
        cards.remove(variable);
        Object[] arguments = {};
        if (!source.equals("default")) {
            Forneymon forneymon = source.equals("null") ? null : forneymonOf(species, name);
            if (source.equals("hurt")) {
                forneymon.takeDamage(3, "basic");
            }
            arguments = type.equals("ForneymonCard") ? new Object[] {forneymon} : new Object[] {forneymon, Boolean.valueOf(faceDown)};
        }
        cards.put(variable, construct(type, arguments));
        return "";
    }

    /** `other` is another card's variable, or empty. Returns the answer as text. */
    String call(String variable, String name, String other) throws ReflectiveOperationException {
        Object card = cards.get(variable);
        Object[] arguments = other.isEmpty() ? new Object[0] : new Object[] {cards.get(other)};
        Method method = name.equals("equals") ? Object.class.getMethod(name, Object.class) : methodOf(card.getClass(), name, arguments);
        method.setAccessible(true);
        Object answer = method.invoke(card, arguments);
        return method.getReturnType() == void.class ? "nothing" : Session.show(answer);
    }

    private static Forneymon forneymonOf(String species, String name) throws ReflectiveOperationException {
        for (Class<?> type : CardStage.class.getDeclaredClasses()) {
            if (type.getSimpleName().equals(species)) {
                return (Forneymon) type.getDeclaredConstructor(String.class).newInstance(name);
            }
        }
        return species.equals("Dampymon") ? new Dampymon(name) : new Burnymon(name);
    }

    private static Object construct(String type, Object[] arguments) throws ReflectiveOperationException {
        Class<?> found;
        try {
            found = Class.forName("main.forneymon.cards." + type, false, CardStage.class.getClassLoader());
        } catch (ClassNotFoundException missing) {
            throw new NoSuchMethodException("class " + type);
        }
        for (Constructor<?> constructor : found.getDeclaredConstructors()) {
            Class<?>[] parameters = constructor.getParameterTypes();
            if (parameters.length == arguments.length && (parameters.length == 0 || parameters[0].isAssignableFrom(Forneymon.class))
                    && (parameters.length < 2 || parameters[1] == boolean.class || parameters[1] == Boolean.class)) {
                constructor.setAccessible(true);
                return constructor.newInstance(arguments);
            }
        }
        throw new NoSuchMethodException("constructor " + type + new String[] {"()", "(Forneymon)", "(Forneymon, boolean)"}[arguments.length]);
    }

    private static Method methodOf(Class<?> type, String name, Object[] arguments) throws NoSuchMethodException {
        String similar = "";
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            for (Method method : level.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == arguments.length
                        && (arguments.length == 0 || method.getParameterTypes()[0].isInstance(arguments[0]))) {
                    return method;
                }
                similar = method.getName().equalsIgnoreCase(name) && !method.getName().equals(name) ? ", only " + method.getName() : similar;
            }
        }
        throw new NoSuchMethodException("method " + name + (arguments.length == 0 ? "()" : "(" + type.getSimpleName() + ")") + similar);
    }
}
