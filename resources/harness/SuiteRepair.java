package playbench;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;

/**
 * Repairs a student's files and the instructor's tests together. What cannot become a stub is taken
 * out: a field, a nested class, or a whole file. So an error costs only the tests that need it.
 */
final class SuiteRepair extends Repair {
    private static final Pattern HEADER = Pattern.compile("(?<![.\\w]|new )(\\w+)\\s*\\([^(){};]*\\)[\\w\\s,.]*\\{");
    private static final Pattern SUBJECT = Pattern.compile("(?:symbol: +\\w+|^constructor|^method|found for) (\\w+)");

    /** By the name of what was taken out, the key of the fault that did it. */
    private final Map<String, String> takenOut = new HashMap<>();

    /** For each file with syntax errors: the names of the methods that it seemed to hold. */
    private final Map<SourceFile, List<String>> expectedMethods = new HashMap<>();

    /** For each file, the errors that plain javac would give. */
    private final Map<SourceFile, Fault> firstErrors = new HashMap<>();

    SuiteRepair(List<SourceFile> files) {
        super(files, "", Collections.emptyList());
    }

    @Override
    boolean hasLostAMethod() {
        return files.stream().filter(expectedMethods::containsKey).anyMatch(file -> {
            List<String> lost = new ArrayList<>(expectedMethods.get(file));
            methodsIn(file).forEach(lost::remove);
            return !lost.isEmpty();
        });
    }

    /** By a look at the text, since javac cannot parse it. */
    private static List<String> methodsIn(SourceFile file) {
        List<String> names = new ArrayList<>();
        for (Matcher header = HEADER.matcher(file.getCharContent(true)); header.find();) {
            names.add(header.group(1));
        }
        names.removeIf(SourceVersion::isKeyword);
        return names;
    }

    @Override
    boolean mend(SourceFile file, Diagnostic<?> error) {
        // A test's error may go once the student's has been mended.
        if (!file.isStudents() && compilation.errors.stream().anyMatch(Repair::isStudents)) {
            return true;
        }
        if (compilation.hasSyntaxErrors) {
            expectedMethods.computeIfAbsent(file, SuiteRepair::methodsIn);
        }
        Fault first = firstErrors.computeIfAbsent(file, unused -> new Fault(file, "file", file.name, compilation));
        if (first.foundBy == compilation) {
            first.add(compilation, error);
        }
        boolean mayBeOurDoing = hasRemovedSomething && first.foundBy != compilation && !compilation.hasSyntaxErrors;
        if (files.contains(file) && !super.mend(file, error) && !mendClass(file, compilation.units.get(file).getTypeDecls(), false, error)) {
            first.cause = causeOf(error);
            first.isDoubtful = mayBeOurDoing && file.isStudents() && first.cause == null;
            if (first.foundBy != compilation && !compilation.hasSyntaxErrors) {
                first.add(compilation, error);
            }
            removeFile(file, first);
        }
        return !files.isEmpty();
    }

    /** Finds the innermost class or field that holds the error. */
    private boolean mendClass(SourceFile file, List<? extends Tree> members, boolean areNested, Diagnostic<?> error) {
        for (Tree member : compilation.hasSyntaxErrors ? Collections.<Tree>emptyList() : members) {
            boolean isImplicit = file.role == SourceFile.Role.CLASSLESS && !areNested;
            // javac tells of a missing main at the file's first declaration, which is not at fault.
            if (!isImplicit && (!compilation.holds(file, member, error) || error.getCode().endsWith(MissingMethods.NO_MAIN))) {
                continue;
            }
            if (member instanceof ClassTree && (mendClass(file, ((ClassTree) member).getMembers(), true, error)
                    || addMissingMethods(file, (ClassTree) member, error))) {
                return true;
            }
            if (areNested && (member instanceof ClassTree || member instanceof VariableTree)) {
                String name = String.valueOf(member instanceof ClassTree ? ((ClassTree) member).getSimpleName() : ((VariableTree) member).getName());
                compilation.replace(file, member, "");
                record(file, "method", name, error);
                takenOut.put(name, keyOf(file, name));
                hasRemovedSomething = true;
                return true;
            }
        }
        return false;
    }

    private boolean addMissingMethods(SourceFile file, ClassTree type, Diagnostic<?> error) {
        Map<String, String> stubs = MissingMethods.stubsFor(compilation, file, type, error);
        if (stubs.isEmpty() || stubs.keySet().stream().allMatch(label -> isFromEarlierRound(file, label) && !takenOut.containsValue(keyOf(file, label)))) {
            return false;
        }
        long end = error.getCode().endsWith(MissingMethods.NO_MAIN) ? file.getCharContent(true).length() : compilation.end(file, type) - 1;
        file.replace(end, end, String.join(" ", stubs.values()));
        stubs.keySet().forEach(label -> record(file, "missing", label, error));
        return true;
    }

    private void removeFile(SourceFile file, Fault fault) {
        files.remove(file);
        faults.values().removeIf(other -> other.file == file);
        faults.put(keyOf(file, file.name), fault);
        takenOut.put(file.baseName(), keyOf(file, file.name));
        new Outline(compilation.units.get(file)).types.forEach(type -> takenOut.put(type.getSimpleName().toString(), keyOf(file, file.name)));
    }

    @Override
    void remove(SourceFile file, Member member) {
        super.remove(file, member);
        takenOut.put(member.writtenName(), keyOf(file, member.label()));
        expectedMethods.getOrDefault(file, new ArrayList<>()).remove(member.writtenName());
    }

    @Override
    Fault record(SourceFile file, String kind, String name, Diagnostic<?> error) {
        Fault fault = super.record(file, kind, name, error);
        if (fault.cause == null && fault.foundBy == compilation) {
            fault.cause = causeOf(error);
        }
        fault.isLibrary |= kind.equals("import") && error.getCode().equals("compiler.err.doesnt.exist") && isLibrary(name);
        return fault;
    }

    /** The first fault in the chain that led to this error; null when it is the first. */
    private Fault causeOf(Diagnostic<?> error) {
        Matcher subject = SUBJECT.matcher(error.getMessage(null));
        Fault cause = faults.get(takenOut.get(subject.find() ? subject.group(1) : ""));
        if (cause == null || cause.foundBy == compilation) {
            return null;
        }
        return cause.cause == null ? cause : cause.cause;
    }

    /** Not a slip in the name of one of Java's packages, or of the exercise's. */
    private boolean isLibrary(String imported) {
        String[] words = imported.split("\\.");
        Set<String> known = new TreeSet<>(Collections.singleton("java"));
        compilation.units.values().forEach(unit -> Collections.addAll(known, String.valueOf(unit.getPackageName()).split("\\.")));
        return words.length > 2 && !known.contains(words[0]) && !known.contains(words[1])
                && compilation.task.getElements().getPackageElement("java." + words[1]) == null;
    }
}
