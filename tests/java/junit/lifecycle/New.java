import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class New {
    private static int setUps = 0;

    @BeforeAll static void once() { assertEquals(1, ++setUps); }
    @AfterAll static void noneLeftOn() { assertEquals(0, Lamp.lit(), "Lamps left on"); }
    @Test void switches() { new Lamp().off(); }

    @Nested class Inner {
        @Test void switches() { new Lamp().off(); }
    }

    static class Alone {
        @ParameterizedTest @ValueSource(ints = {1, 0, 2}) void cases(int level) {
            Assumptions.assumeTrue(level > 0 && Lamp.isFitted());
            assertEquals(20 * level, Lamp.watts(level));
        }

        @Disabled("later") @Test void disabled() { assertEquals("white", Lamp.colour()); }
    }
}
