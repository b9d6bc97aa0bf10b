package baskets.checks;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Loads the student's classes anew, so that each run of main is a program's first. Their calls of
 * System.exit end only that run.
 */
public final class FreshLoader extends ClassLoader {
    /** What System.exit throws in these classes. */
    static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    // The tags of a class file's constants, and the size of each after its tag (JVM specification, 4.4).
    private static final int TEXT = 1;
    private static final int CLASS = 7;
    private static final int METHOD = 10;
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_OFFSET = 8;

    FreshLoader() {
        super(FreshLoader.class.getClassLoader());
    }

    public static void exit(int status) {
        throw new Exit();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try (InputStream file = name.contains(".") ? null : getParent().getResourceAsStream(name + ".class")) {
            if (file == null) {
                return super.loadClass(name, resolve);
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            for (int next = file.read(); next >= 0; next = file.read()) {
                bytes.write(next);
            }
            byte[] changed = withOurExit(ByteBuffer.wrap(bytes.toByteArray()));
            return defineClass(name, changed, 0, changed.length);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Adds this class to the file's constants, and makes it the owner of System's exit method. */
    private static byte[] withOurExit(ByteBuffer file) throws IOException {
        int count = file.getChar(COUNT_OFFSET);
        int[] starts = new int[count];
        int end = COUNT_OFFSET + 2;
        for (int i = 1; i < count; i++) {
            int tag = file.get(end);
            starts[i] = end + 1;
            end += 1 + SIZES[tag] + (tag == TEXT ? file.getChar(end + 1) : 0);
            i += SIZES[tag] == 8 ? 1 : 0; // a long or a double takes two places
        }
        for (int start : starts) {
            if (start > 0 && file.get(start - 1) == METHOD && nameOf(file, starts, start).equals("java/lang/System")
                    && nameOf(file, starts, start + 2).equals("exit")) {
                file.putChar(start, (char) (count + 1));
            }
        }
        file.putChar(COUNT_OFFSET, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(file.array(), 0, end);
        out.writeByte(TEXT);
        out.writeUTF(FreshLoader.class.getName().replace('.', '/'));
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(file.array(), end, file.capacity() - end);
        return bytes.toByteArray();
    }

    /** Of the class or the member whose number is at this offset. */
    private static String nameOf(ByteBuffer file, int[] starts, int offset) {
        int text = starts[file.getChar(starts[file.getChar(offset)])];
        return new String(file.array(), text + 2, file.getChar(text), StandardCharsets.UTF_8);
    }
}
