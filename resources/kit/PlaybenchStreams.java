import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Keeps the real standard input and output for Playbench, whatever a student prints or reads. */
final class PlaybenchStreams {
    private static final List<String> NOT_THE_STUDENTS =
            Arrays.asList("java.", "javax.", "jdk.", "sun.", "Playbench");

    private final BufferedReader input =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final OutputStream output = new FileOutputStream(FileDescriptor.out);

    PlaybenchStreams() {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
    }

    String readLine() throws IOException {
        return input.readLine();
    }

    boolean hasInput() throws IOException {
        return input.ready();
    }

    void writeLine(String text) throws IOException {
        String line = text.length() > 4000 ? text.substring(0, 4000) : text;
        write(line.replace('\n', ' ').replace('\r', ' ').concat("\n"));
    }

    void write(String text) throws IOException {
        output.write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** What was thrown, and the first line of the student's own that it passed through. */
    static String describe(Throwable thrown, String... providedFiles) {
        Throwable error = unwrap(thrown);
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean provided = Arrays.asList(providedFiles).contains(frame.getFileName());
            for (String prefix : NOT_THE_STUDENTS) {
                provided |= frame.getClassName().startsWith(prefix);
            }
            if (!provided) {
                return frame.getFileName() + ":" + frame.getLineNumber() + ": " + error;
            }
        }
        return error.toString();
    }

    static Throwable unwrap(Throwable thrown) {
        boolean wrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        return wrapper && thrown.getCause() != null ? thrown.getCause() : thrown;
    }
}
