package baskets.checks;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Runs the student's main on one typed line. */
final class MainRunner {
    /** One for every run, since a library may keep the System.in that it first saw. */
    private static final class Keyboard extends ByteArrayInputStream {
        Keyboard() {
            super(new byte[0]);
        }

        void type(String line) {
            buf = (line + "\n").getBytes(StandardCharsets.UTF_8);
            count = buf.length;
            pos = 0;
        }
    }

    private final Keyboard keyboard = new Keyboard();

    /** The answer, which may follow a prompt. */
    static String lastWordOf(String printed) {
        return printed.replaceFirst("(?s)^.*[^A-Za-z]", "");
    }

    /** Returns what it printed. */
    String run(String line) {
        InputStream realInput = System.in;
        PrintStream realOutput = System.out;
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        keyboard.type(line);
        System.setIn(keyboard);
        System.setOut(new PrintStream(screen, true));
        try {
            BasketsUnderTest program = new BasketsUnderTest(new FreshLoader());
            Object[] noWords = {new String[0]};
            program.call("main", program.find("main", noWords) != null ? noWords : new Object[0]);
        } catch (FreshLoader.Exit exit) {
            // A program may end so.
        } finally {
            System.setIn(realInput);
            System.setOut(realOutput);
        }
        return screen.toString().trim();
    }
}
