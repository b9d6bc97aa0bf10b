package playbench;

import java.net.URI;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.SimpleJavaFileObject;

/** A source in memory. Edits keep every line's number, so messages still point at the student's. */
final class SourceFile extends SimpleJavaFileObject {
    enum Role {
        /** Holds the class under test. */
        ROOT,
        HELPER,
        /** Needed only by a test main. */
        OPTIONAL,
        /** One of the course's classes. */
        PROVIDED,
        /** A student's file in an exercise with JUnit tests. */
        WORK,
        /** The same, with no class around its methods. */
        CLASSLESS,
        /** An instructor's file in such an exercise. No report may quote it. */
        INSTRUCTORS
    }

    private static final class Edit {
        final int end;
        final String text;

        Edit(int end, String text) {
            this.end = end;
            this.text = text;
        }
    }

    /** What a byte that was not UTF-8 has become; and a letter like a question mark, to put in its place. */
    static final char UNREADABLE = '\uFFFD';
    static final char UNREADABLE_LETTER = '\u0294';

    final String name;
    final Role role;

    /**
     * For a file of the course's: the package of the student's own copy, or "". For a student's
     * file in an exercise with JUnit tests: the package that it belongs in.
     */
    final String home;

    private String text;
    private final TreeMap<Integer, Edit> edits = new TreeMap<>();

    SourceFile(String name, Role role, String home, String text) {
        super(URI.create("string:///source"), Kind.SOURCE);
        this.name = name;
        this.role = role;
        this.home = home;
        this.text = text;
    }

    boolean isStudents() {
        return role != Role.PROVIDED && role != Role.INSTRUCTORS;
    }

    String baseName() {
        return name.substring(0, name.length() - Kind.SOURCE.extension.length());
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public URI toUri() {
        return new java.io.File("/" + name).toURI();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind otherKind) {
        return otherKind == Kind.SOURCE && baseName().equals(simpleName);
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** Nothing changes until applyEdits, so positions in the present trees stay good. */
    void replace(long start, long end, String replacement) {
        edits.merge((int) start, new Edit((int) end, replacement), (one, other) -> one.end >= other.end ? one : other);
    }

    /** Of edits that overlap, the one that starts first is made. */
    void applyEdits() {
        StringBuilder edited = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Integer, Edit> entry : edits.entrySet()) {
            if (entry.getKey() >= copied) {
                edited.append(text, copied, entry.getKey()).append(entry.getValue().text);
                copied = entry.getValue().end;
                text.substring(entry.getKey(), copied).chars().filter(letter -> letter == '\n')
                        .forEach(letter -> edited.append('\n'));
            }
        }
        text = edited.append(text, copied, text.length()).toString();
        edits.clear();
    }

    void prepend(String header) {
        text = header + text;
    }
}
