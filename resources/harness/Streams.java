package playbench;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * Keeps the real standard input and output for Playbench, whatever a student prints or reads.
 * Numbers and bytes come as QDataStream writes them, and all of them before any text.
 */
final class Streams {
    private final DataInputStream data = new DataInputStream(System.in);
    private final OutputStream output = new FileOutputStream(FileDescriptor.out);
    private final byte[] buffer = new byte[65_536];
    private int buffered = 0;
    private int next = 0;

    Streams() {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
    }

    int readNumber() throws IOException {
        return data.readInt();
    }

    byte[] readBytes() throws IOException {
        byte[] bytes = new byte[Math.max(0, data.readInt())]; // a null QByteArray has length -1
        data.readFully(bytes);
        return bytes;
    }

    String readText() throws IOException {
        return new String(readBytes(), StandardCharsets.UTF_8);
    }

    /** The next byte of text, or -1 at its end. The JDK's readers cost more than a move does. */
    int readLetter() throws IOException {
        if (!hasLetter()) {
            buffered = data.read(buffer);
            next = 0;
        }
        return hasLetter() ? buffer[next++] : -1;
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
}
