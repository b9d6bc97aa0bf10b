package playbench;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * Keeps the real standard input and output for Playbench, whatever a student prints or reads.
 * Numbers and bytes come as QDataStream writes them.
 */
final class Streams {
    static final PrintStream ERRORS = System.err;

    private final InputStream input = new FileInputStream(FileDescriptor.in);
    private final OutputStream output = new FileOutputStream(FileDescriptor.out);
    private final byte[] buffer = new byte[65_536];
    private int buffered = 0;
    private int next = 0;

    Streams() {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        printTo(ERRORS);
    }

    /** Where System.out and System.err go from now on. */
    static void printTo(OutputStream target) {
        PrintStream stream = target instanceof PrintStream ? (PrintStream) target : new PrintStream(target, true);
        System.setOut(stream);
        System.setErr(stream);
    }

    int readNumber() throws IOException {
        int number = 0;
        for (byte part : read(4)) {
            number = number << 8 | part & 0xff;
        }
        return number;
    }

    byte[] readBytes() throws IOException {
        return read(Math.max(0, readNumber())); // a null QByteArray has length -1
    }

    String readText() throws IOException {
        return new String(readBytes(), StandardCharsets.UTF_8);
    }

    /** The next byte. The JDK's readers cost more than a move does. */
    int readLetter() throws IOException {
        if (!hasLetter()) {
            buffered = input.read(buffer);
            next = 0;
            if (!hasLetter()) {
                throw new EOFException();
            }
        }
        return buffer[next++];
    }

    /** Whether readLetter has one at hand. */
    boolean hasLetter() {
        return next < buffered;
    }

    void writeLine(String text) throws IOException {
        String line = text.length() > 4000 ? text.substring(0, 4000) : text;
        write(line.replace('\n', ' ').replace('\r', ' ').concat("\n"));
    }

    void write(String text) throws IOException {
        output.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private byte[] read(int count) throws IOException {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) readLetter();
        }
        return bytes;
    }
}
