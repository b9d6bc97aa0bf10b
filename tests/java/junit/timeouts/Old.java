import org.junit.*;
import org.junit.rules.Timeout;

public class Old {
    @Test(timeout = 50 + 50) public void annotated() throws Exception { Kettle.boil(); }

    public static class Ruled {
        @Rule public Timeout limit = Timeout.millis(100);

        @Test public void ruled() throws Exception { Kettle.boil(); }
    }
}
