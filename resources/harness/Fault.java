package playbench;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Something that does not compile: javac's words on it, and what we can tell of the cause. */
final class Fault {
    private static final int MOST_ERRORS = 10;
    private static final int LONGEST_ERROR = 1000;
    private static final String[] USUAL_PACKAGES = {"java.util", "java.util.function", "java.util.stream", "java.io"};

    final Compilation foundBy;
    final SourceFile file;

    /** The fault that took out something which this one needs, or null. */
    Fault cause;

    /** It may have come from what was taken out, and not from the student. */
    boolean isDoubtful;

    /** An import from a jar that nobody gave. */
    boolean isLibrary;

    private final String kind;
    private final String name;
    private final List<String> errors = new ArrayList<>();
    private String missingImport = "";
    private int javaNeeded = 0;

    /** The kind is "method" (or any other member), "import" or "file". */
    Fault(SourceFile file, String kind, String name, Compilation foundBy) {
        this.file = file;
        this.kind = kind;
        this.name = name;
        this.foundBy = foundBy;
    }

    void add(Compilation compilation, Diagnostic<?> error) {
        String words = wordsOf(error).replace("java.lang.", "");
        if (errors.size() < MOST_ERRORS) {
            errors.add(words.substring(0, Math.min(words.length(), LONGEST_ERROR)));
        }
        if (!(error.getSource() instanceof SourceFile) || error.getPosition() < 0) {
            return;
        }
        SourceFile source = (SourceFile) error.getSource();
        javaNeeded = Math.max(javaNeeded, NewerJava.versionNeeded(compilation, source, error));
        if (missingImport.isEmpty() && error.getCode().startsWith("compiler.err.cant.resolve")) {
            String word = wordAt(source, error.getPosition());
            for (String home : USUAL_PACKAGES) {
                TypeElement type = word.isEmpty() ? null : compilation.task.getElements().getTypeElement(home + "." + word);
                if (type != null && type.getModifiers().contains(Modifier.PUBLIC)) {
                    missingImport = home + "." + word;
                }
            }
        }
    }

    /** As javac prints it, but never with a line of the instructor's tests. */
    private static String wordsOf(Diagnostic<?> error) {
        SourceFile source = error.getSource() instanceof SourceFile ? (SourceFile) error.getSource() : null;
        return source != null && source.role == SourceFile.Role.INSTRUCTORS
                ? source.name + ":" + error.getLineNumber() + ": error: " + error.getMessage(null) : error.toString();
    }

    static String wordAt(SourceFile file, long position) {
        String text = file.getCharContent(true);
        int start = (int) Math.min(position, text.length());
        int end = start;
        while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }

    Object describe() {
        return Json.object("file", file.name, "provided", !file.isStudents(), "kind", kind, "name", name,
                "errors", String.join("\n", errors), "missing_import", missingImport, "java_needed", javaNeeded,
                "doubtful", isDoubtful, "library", isLibrary, "cause", cause == null ? null : cause.describe());
    }
}
