package main.forneymon.cards;

import static org.junit.Assert.fail;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import main.forneymon.species.Burnymon;
import main.forneymon.species.Dampymon;
import main.forneymon.species.Forneymon;

/** Each name is a String of its own, so that comparing with == is found out. */
final class CheckSupport {
    /** A species that students have not seen. */
    static final class Glowymon extends Forneymon {
        Glowymon(String name) {
            super(10, name);
        }
    }

    private CheckSupport() {}

    static Forneymon burnymon(String name) {
        return new Burnymon(new String(name));
    }

    static Forneymon dampymon(String name) {
        return new Dampymon(new String(name));
    }

    /**
     * Says which case is tried next, so that "Show me" can lay it on the card bench. `call` is the one
     * to look at. Each card is as CardRecipe reads it: "plain Burnymon Burny", "up hurt Burnymon Burny",
     * "down default". After the two cards comes a letter for each flip.
     */
    static void onBench(String call, String... cardsAndFlips) {
        System.setProperty("playbench.case", "cards\n" + call + "\n" + String.join("\n", cardsAndFlips));
    }

    /** So that a class whose constructor does nothing earns nothing for its design. */
    static Object written(Object card) throws IllegalAccessException {
        if (objectsIn(card).isEmpty()) {
            fail("The constructor does not keep the Forneymon in a field yet.");
        }
        return card;
    }

    /** What its fields and its parents' fields refer to. */
    static List<Object> objectsIn(Object card) throws IllegalAccessException {
        List<Object> objects = new ArrayList<>();
        for (Class<?> type = card.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                field.setAccessible(true);
                if (!field.getType().isPrimitive() && field.get(card) != null) {
                    objects.add(field.get(card));
                }
            }
        }
        return objects;
    }

    static void assertFieldsHidden(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            int kind = field.getModifiers();
            boolean isConstant = Modifier.isStatic(kind) && Modifier.isFinal(kind);
            if (!Modifier.isPrivate(kind) && !Modifier.isProtected(kind) && !isConstant && !field.isSynthetic()) {
                fail("The field " + field.getName() + " of " + type.getSimpleName() + " is neither private nor protected.");
            }
        }
    }

    /**
     * The course's own tests lie in another package. Each of `asked` is a name and a number of
     * parameters, as "match/1". One that is missing costs its own item, and not this one.
     */
    static void assertCallableFromOutside(Class<?> type, String... asked) {
        List<Executable> members = new ArrayList<>(Arrays.asList(type.getDeclaredConstructors()));
        members.addAll(Arrays.asList(type.getDeclaredMethods()));
        List<String> hidden = new ArrayList<>(Modifier.isPublic(type.getModifiers()) ? Collections.emptyList() : Collections.singleton("the class itself"));
        for (String wanted : asked) {
            List<Executable> found = new ArrayList<>(members);
            found.removeIf(member -> !wanted.equals(member.getName().replaceFirst(".*\\.", "") + "/" + member.getParameterCount()));
            if (!found.isEmpty() && found.stream().noneMatch(member -> Modifier.isPublic(member.getModifiers()))) {
                hidden.add(wanted.split("/")[0] + Arrays.stream(found.get(0).getParameterTypes()).map(Class::getSimpleName).collect(Collectors.joining(", ", "(", ")")));
            }
        }
        if (!hidden.isEmpty()) {
            fail("These are not public in " + type.getSimpleName() + ", so code in another package cannot use them: " + String.join(", ", hidden) + ".");
        }
    }

    static void assertRefused(String call, Runnable making) {
        try {
            making.run();
        } catch (IllegalArgumentException right) {
            return;
        } catch (RuntimeException other) {
            throw new AssertionError(call + " expected:<IllegalArgumentException> but was:<" + other.getClass().getName() + ">", other);
        }
        fail(call + " expected:<IllegalArgumentException> but was:<no exception>");
    }
}
