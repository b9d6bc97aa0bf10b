package playbench;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/**
 * Compiles, takes out the methods and imports that javac blames, and compiles again, so that what
 * is left can be tested. An error anywhere else is beyond repair.
 */
class Repair {
    /** Errors hide one another: syntax first, then names and types, then missing returns. */
    private static final int MOST_ROUNDS = 20;

    final List<SourceFile> files;
    final Map<String, Fault> faults = new LinkedHashMap<>();
    Compilation compilation;
    boolean hasRemovedSomething = false;

    private final String target;
    private final String handedIn;
    private final Map<String, String> signatures = new LinkedHashMap<>();

    Repair(List<SourceFile> files, String target, List<String> signatures) {
        this.target = target;
        this.files = files;
        handedIn = files.get(0).getCharContent(true);
        signatures.stream().filter(text -> !text.isEmpty()).forEach(text -> this.signatures.put(Member.nameIn(text), text));
    }

    Object compile() throws IOException {
        Fault whole = new Fault(files.get(0), "file", "", null);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            compilation = new Compilation(files);
            if (round > 0 && !compilation.hasSyntaxErrors && hasLostAMethod()) {
                return Json.object("refusal", whole.describe(), "doubtful", true);
            }
            if (compilation.compile()) {
                List<Object> described = new ArrayList<>();
                faults.values().forEach(fault -> described.add(fault.describe()));
                return Json.object("student_classes", compilation.studentClasses,
                        "provided_classes", compilation.providedClasses, "faults", described);
            }
            boolean mayBeOurDoing = hasRemovedSomething && !compilation.hasSyntaxErrors;
            boolean repaired = true;
            for (Diagnostic<?> error : compilation.errors) {
                boolean mended = compilation.units.containsKey(error.getSource()) && mend((SourceFile) error.getSource(), error);
                repaired &= mended;
                mayBeOurDoing |= !mended && !isStudents(error);
                // Later syntax errors are mostly echoes of the first, and the student never sees them.
                if (round == 0 || (!mended && !compilation.hasSyntaxErrors)) {
                    whole.add(compilation, error);
                }
            }
            if (!repaired) {
                return Json.object("refusal", whole.describe(), "doubtful", mayBeOurDoing);
            }
            files.forEach(SourceFile::applyEdits);
        }
        return Json.object("refusal", whole.describe(), "doubtful", !compilation.hasSyntaxErrors);
    }

    /**
     * After a syntax error, javac's idea of where a method ends may take in the next one. So a method
     * of the exercise's that seemed to be written, and has gone without being blamed, stops the repair.
     */
    boolean hasLostAMethod() {
        SourceFile root = files.get(0);
        return signatures.keySet().stream().anyMatch(name -> {
            Pattern header = Pattern.compile("(?<![.\\w])" + name + "\\s*\\([^(){};]*\\)[\\w\\s,.]*\\{");
            return !faults.containsKey(keyOf(root, name)) && header.matcher(handedIn).find()
                    && !header.matcher(root.getCharContent(true)).find();
        });
    }

    static boolean isStudents(Diagnostic<?> error) {
        return error.getSource() instanceof SourceFile && ((SourceFile) error.getSource()).isStudents();
    }

    boolean mend(SourceFile file, Diagnostic<?> error) {
        if (file.role == SourceFile.Role.OPTIONAL) {
            files.remove(file);
            record(file, "file", file.name, error);
            return true;
        }
        return mendMember(file, error) || mendImport(file, error) || addMissingMethod(file, error);
    }

    private boolean mendMember(SourceFile file, Diagnostic<?> error) {
        List<Member> members = Member.allIn(compilation, file, target);
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            if (!member.holds(error.getPosition())) {
                continue;
            }
            // A method that lacks a closing brace is noticed at the start of the next one.
            if (i > 0 && member.start() == error.getPosition() && error.getCode().equals("compiler.err.illegal.start.of.expr")) {
                member = members.get(i - 1);
            }
            if (member.hasBodyBefore(error.getPosition())) {
                member.stubBody();
            } else {
                mendHeader(file, member, members, error);
            }
            record(file, "method", member.label(), error);
            return true;
        }
        return false;
    }

    private void mendHeader(SourceFile file, Member member, List<Member> members, Diagnostic<?> error) {
        if (error.getCode().equals("compiler.err.invalid.meth.decl.ret.type.req")) {
            String word = Fault.wordAt(file, error.getPosition());
            // It may instead be a constructor with the class's name misspelt.
            if (!word.isEmpty() && (member.returnsValue() || !(word.equalsIgnoreCase(target) || Character.isUpperCase(word.charAt(0))))) {
                member.rename(word);
            }
        }
        List<Member> overloads = member.overloads(members);
        if (overloads.isEmpty() && member.name().equals(Member.CONSTRUCTOR)) {
            member.redeclareConstructor();
        } else if (overloads.isEmpty() && member.isInTarget && signatures.containsKey(member.name())) {
            member.redeclare(signatures.get(member.name()));
        } else {
            remove(file, member);
        }
        // Of a method that is written twice, neither copy can be known to be the one that is meant.
        if (error.getCode().equals("compiler.err.already.defined")) {
            overloads.stream().filter(other -> other.hasParametersOf(member) && other.hasBodyBefore(error.getPosition()))
                    .forEach(Member::stubBody);
        }
    }

    void remove(SourceFile file, Member member) {
        member.remove();
        hasRemovedSomething = true;
    }

    boolean isFromEarlierRound(SourceFile file, String name) {
        Fault fault = faults.get(keyOf(file, name));
        return fault != null && fault.foundBy != compilation;
    }

    private boolean mendImport(SourceFile file, Diagnostic<?> error) {
        for (ImportTree line : compilation.units.get(file).getImports()) {
            if (!compilation.hasSyntaxErrors && compilation.holds(file, line, error)) {
                compilation.replace(file, line, "");
                hasRemovedSomething = true;
                record(file, "import", line.getQualifiedIdentifier().toString(), error);
                return true;
            }
        }
        return false;
    }

    /** For a class that promises one of the exercise's methods through an interface, and lacks it. */
    private boolean addMissingMethod(SourceFile file, Diagnostic<?> error) {
        for (Tree type : compilation.units.get(file).getTypeDecls()) {
            for (String name : signatures.keySet()) {
                if (type instanceof ClassTree && ((ClassTree) type).getSimpleName().contentEquals(target)
                        && compilation.holds(file, type, error) && !isFromEarlierRound(file, name)
                        && error.getCode().equals("compiler.err.does.not.override.abstract")
                        && error.getMessage(null).contains(" " + name + "(")) {
                    long brace = compilation.end(file, type) - 1;
                    file.replace(brace, brace, Member.declaration((ClassTree) type, signatures.get(name)));
                    record(file, "method", name, error);
                    return true;
                }
            }
        }
        return false;
    }

    /** Only the first round's words are kept, since later ones may quote our own stub. */
    Fault record(SourceFile file, String kind, String name, Diagnostic<?> error) {
        if (!isFromEarlierRound(file, name)) {
            faults.computeIfAbsent(keyOf(file, name), key -> new Fault(file, kind, name, compilation)).add(compilation, error);
        }
        return faults.get(keyOf(file, name));
    }

    static String keyOf(SourceFile file, String name) {
        return file.name + " " + name;
    }
}
