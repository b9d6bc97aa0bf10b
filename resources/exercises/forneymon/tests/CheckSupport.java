package main.forneymon.cards;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.fail;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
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

    /** So that a class whose constructor does nothing earns nothing for its design. */
    static Object written(Object card) throws IllegalAccessException {
        for (Class<?> type = card.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                field.setAccessible(true);
                if (!field.getType().isPrimitive() && field.get(card) != null) {
                    return card;
                }
            }
        }
        throw new AssertionError("The constructor does not keep the Forneymon in a field yet.");
    }

    static void assertNoPublicField(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            int kind = field.getModifiers();
            assertFalse("Whether the field " + field.getName() + " of " + type.getSimpleName() + " is public",
                    Modifier.isPublic(kind) && !(Modifier.isStatic(kind) && Modifier.isFinal(kind)));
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
