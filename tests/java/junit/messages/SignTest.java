import static org.junit.jupiter.api.Assertions.*;

import java.util.stream.*;
import org.junit.jupiter.api.*;

class SignTest {
    @Test @DisplayName("The sign greets") void word() { assertEquals("Open", Sign.word()); }
    @Test void boxed() { assertEquals(7, Sign.boxed()); }
    @Test void both() { assertAll(() -> assertEquals(4, Sign.area(1), "One high"), () -> assertEquals(8, Sign.area(2))); }

    @Test void lines() {
        assertEquals(IntStream.rangeClosed(1, 60).mapToObj(row -> "This is row " + row + "\n").collect(Collectors.joining()), Sign.rows(60));
    }
}
