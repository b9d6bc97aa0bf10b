import static org.junit.Assert.*;

import java.io.File;
import java.nio.file.*;
import java.util.*;
import org.junit.Test;

public class DeskTest {
    @Test public void saves() throws Exception {
        for (String folder : new String[] {"words", "target", System.getProperty("java.io.tmpdir"), System.getProperty("user.home")}) {
            Path file = Paths.get(folder, "saved" + ".txt");
            Desk.save(file);
            assertEquals(1, Files.readAllLines(file).size());
        }
    }

    @Test public void readsData() throws Exception {
        assertEquals(2, Desk.count("words/two.txt"));
        assertEquals(1, Desk.count("src/test/resources/greeting.txt"));
        assertEquals(1, Desk.count(new File(getClass().getResource("/greeting.txt").toURI()).getPath()));
        assertFalse(new File("target", "old" + ".txt").exists());
        assertEquals(new TreeSet<>(Arrays.asList("src", "target", "words")), new TreeSet<>(Arrays.asList(new File(".").list())));
    }

    @Test public void isInTheUsa() throws Exception {
        assertEquals("$1,000.50", java.text.NumberFormat.getCurrencyInstance().format(1000.5));
        assertEquals("UTC", TimeZone.getDefault().getID());
        assertEquals(2, "\u00e9".getBytes().length);
        Desk.gather(0);
    }

    @Test public void usesThreads() throws Exception {
        Desk.gather(300);
    }
}
