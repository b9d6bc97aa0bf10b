package playbench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * Stands in for the JDK's IO class in a file with no class around it. The JDK's differs in each
 * version, and reads the real console, where a test cannot type.
 */
public final class IO {
    private IO() {}

    public static void print(Object value) {
        System.out.print(value);
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    /** It reads no further than the line, so that a Scanner may have the rest. */
    public static String readln() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            int letter = System.in.read();
            for (; letter >= 0 && letter != '\n'; letter = System.in.read()) {
                line.write(letter);
            }
            return letter < 0 && line.size() == 0 ? null : new String(line.toByteArray(), StandardCharsets.UTF_8).replace("\r", "");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
