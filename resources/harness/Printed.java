package playbench;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Keeps the beginning of what a student's code prints, and counts the rest. */
final class Printed extends OutputStream {
    private final byte[] kept = new byte[2000];
    private long count = 0;

    @Override
    public synchronized void write(int letter) {
        if (count++ < kept.length) {
            kept[(int) count - 1] = (byte) letter;
        }
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
        if (count < kept.length) {
            System.arraycopy(bytes, from, kept, (int) count, Math.min(length, kept.length - (int) count));
        }
        count += length;
    }

    synchronized void forget() {
        count = 0;
    }

    @Override
    public synchronized String toString() {
        String text = new String(kept, 0, (int) Math.min(count, kept.length), StandardCharsets.UTF_8);
        return count > kept.length ? text + "\n... and much more" : text;
    }
}
