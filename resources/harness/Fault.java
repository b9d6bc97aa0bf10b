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
    private final SourceFile file;
    private final String kind;
    private final String name;
    private final List<String> errors = new ArrayList<>();
    private String missingImport = "";
    private int javaNeeded = 0;

    /** The kind is "method", "import" or "file". */
    Fault(SourceFile file, String kind, String name, Compilation foundBy) {
        this.file = file;
        this.kind = kind;
        this.name = name;
        this.foundBy = foundBy;
    }

    void add(Compilation compilation, Diagnostic<?> error) {
        String words = error.toString().replace("java.lang.", "");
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
        return Json.object("file", file.name, "provided", file.role == SourceFile.Role.PROVIDED, "kind", kind, "name", name,
                "errors", String.join("\n", errors), "missing_import", missingImport, "java_needed", javaNeeded);
    }
}
