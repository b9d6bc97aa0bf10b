package playbench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Something that does not compile: javac's words on it, and what we can tell of the cause. */
final class Fault {
    private static final int MOST_ERRORS = 10;
    private static final int LONGEST_ERROR = 1000;
    private static final String[] USUAL_PACKAGES = {"java.util", "java.util.function", "java.util.stream", "java.io", "comp1110.lib", "comp1110.universe"};

    /** The classes of the course's library whose members are imported, all at once. */
    private static final String[] COURSE_CLASSES = {
        "comp1110.lib.Functions", "comp1110.testing.Comp1110Unit", "comp1110.universe.Colour", "comp1110.universe.Image", "comp1110.universe.Universe"
    };

    /** The two lines that javac adds to "cannot find symbol". */
    private static final Pattern SYMBOL = Pattern.compile("(?m)^ +symbol: +(\\w+ ([\\w$]*).*)");
    private static final Pattern LOCATION = Pattern.compile("(?m)^ +location: (?:variable \\S+ of type|\\w+) (?:[\\w$]+\\.)*([\\w$]+)");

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
    private final Set<String> codes = new TreeSet<>();
    private final Set<String> names = new TreeSet<>();
    private final Set<String> searched = new TreeSet<>();
    private String headline = "";
    private String place = "";
    private String unresolved = "";
    private String missingImport = "";
    private int javaNeeded = 0;

    /** The kind is "method" (or any other member), "missing" (a method that must be there), "import" or "file". */
    Fault(SourceFile file, String kind, String name, Compilation foundBy) {
        this.file = file;
        this.kind = kind;
        this.name = name;
        this.foundBy = foundBy;
    }

    void add(Compilation compilation, Diagnostic<?> error) {
        String words = wordsOf(error).replace("java.lang.", "");
        Matcher symbol = SYMBOL.matcher(words);
        if (errors.isEmpty()) {
            headline = words.split("\n", 2)[0].replace(": error: ", ": ");
            place = error.getSource() instanceof SourceFile ? ((SourceFile) error.getSource()).name + ":" + error.getLineNumber() : "";
            if (symbol.find()) {
                headline += ": " + symbol.group(1);
                unresolved = symbol.group(2);
            } else if (error.getCode().equals("compiler.err.doesnt.exist")) {
                unresolved = headline.replaceFirst(".*[ .](\\S+) does not exist", "$1");
            }
        }
        codes.add(error.getCode());
        Collections.addAll(names, error.getMessage(null).split("[^\\p{L}\\p{N}_$]+"));
        for (Matcher location = LOCATION.matcher(words); location.find();) {
            searched.add(location.group(1));
        }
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
            boolean usesCourse = source.getCharContent(true).contains("comp1110");
            for (String home : USUAL_PACKAGES) {
                TypeElement type = word.isEmpty() || (home.startsWith("comp1110") && !usesCourse) ? null : compilation.task.getElements().getTypeElement(home + "." + word);
                if (type != null && type.getModifiers().contains(Modifier.PUBLIC)) {
                    missingImport = home + "." + word;
                }
            }
            for (String home : usesCourse && missingImport.isEmpty() ? COURSE_CLASSES : new String[0]) {
                TypeElement type = compilation.task.getElements().getTypeElement(home);
                if (type != null && type.getEnclosedElements().stream()
                        .anyMatch(member -> member.getSimpleName().contentEquals(word) && member.getModifiers().contains(Modifier.PUBLIC))) {
                    missingImport = "static " + home + ".*";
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
                "errors", String.join("\n", errors), "headline", headline.substring(0, Math.min(headline.length(), LONGEST_ERROR)),
                "place", place, "codes", codes, "names", names, "searched", searched, "unresolved", unresolved, "missing_import", missingImport, "java_needed", javaNeeded,
                "doubtful", isDoubtful, "library", isLibrary, "cause", cause == null ? null : cause.describe());
    }
}
