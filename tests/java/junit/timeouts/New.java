import static org.junit.jupiter.api.Assertions.assertTimeout;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.*;

class New {
    @Test @Timeout(value = 100, unit = TimeUnit.MILLISECONDS) void annotated() throws Exception { Kettle.boil(); }
    @Test void asserted() { assertTimeout(Duration.ofMillis(100), Kettle::boil); }
    @Test void preempted() { Assertions.assertTimeoutPreemptively(Duration.ofMillis(100), Kettle::boil); }
}
