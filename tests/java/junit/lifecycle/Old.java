import static org.junit.Assert.*;

import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

public class Old {
    @AfterClass public static void noneLeftOn() { assertEquals("Lamps left on", 0, Lamp.lit()); }
    @Test public void switches() { new Lamp().off(); }

    @RunWith(Parameterized.class)
    public static class Alone {
        @Parameterized.Parameter public int level;

        @Parameterized.Parameters public static Object[] levels() { return new Object[] {1, 0, 2}; }

        @Test public void cases() {
            Assume.assumeTrue(level > 0 && Lamp.isFitted());
            assertEquals(20 * level, Lamp.watts(level));
        }

        @Ignore @Test public void disabled() { assertEquals("white", Lamp.colour()); }
    }
}
