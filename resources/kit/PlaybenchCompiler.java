import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Runs javac as often as one team needs it, since only the first run in a JVM is slow. It writes
 * no file. Its arguments are javac's options.
 *
 * <p>A request is two lines for each source, its name and its text, and then an empty line. The
 * reply is lines of "class NAME BYTES" and "says - BYTES", each a piece of the whole, and then
 * "compiled" or "refused". Texts and bytes are in Base64.
 */
public final class PlaybenchCompiler {
    private static final int PIECE = 1500;

    private final PlaybenchStreams streams = new PlaybenchStreams();
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();

    private PlaybenchCompiler() {}

    public static void main(String[] options) throws IOException {
        new PlaybenchCompiler().serve(Arrays.asList(options));
    }

    private void serve(List<String> options) throws IOException {
        JavaFileManager files = new Outbox(javac.getStandardFileManager(null, null, StandardCharsets.UTF_8));
        List<JavaFileObject> sources = new ArrayList<>();
        for (String line = streams.readLine(); line != null; line = streams.readLine()) {
            if (!line.isEmpty()) {
                sources.add(new Source(line, Base64.getDecoder().decode(streams.readLine())));
                continue;
            }
            StringWriter messages = new StringWriter();
            boolean compiled = javac.getTask(messages, files, null, options, null, sources).call();
            send("says -", messages.toString().getBytes(StandardCharsets.UTF_8));
            streams.writeLine(compiled ? "compiled" : "refused");
            sources.clear();
        }
    }

    private void send(String label, byte[] bytes) throws IOException {
        for (int from = 0; from < bytes.length; from += PIECE) {
            byte[] piece = Arrays.copyOfRange(bytes, from, Math.min(from + PIECE, bytes.length));
            streams.writeLine(label + " " + Base64.getEncoder().encodeToString(piece));
        }
    }

    private static URI addressOf(String name) {
        return new java.io.File(name).toURI();
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(String name, byte[] text) {
            super(addressOf(name), Kind.SOURCE);
            this.name = name;
            this.text = new String(text, StandardCharsets.UTF_8);
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    /** Sends each class that javac writes to Playbench. */
    private final class Outbox extends ForwardingJavaFileManager<JavaFileManager> {
        Outbox(JavaFileManager standard) {
            super(standard);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(addressOf(name + kind.extension), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() throws IOException {
                            send("class " + name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
