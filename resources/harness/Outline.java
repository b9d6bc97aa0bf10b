package playbench;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;

/** What one file declares and names, as far as javac could parse it. */
final class Outline extends TreeScanner<Void, Set<String>> {
    final String packageName;

    /** The top-level ones, with the public one first. */
    final List<ClassTree> types = new ArrayList<>();

    final Set<String> methods = new TreeSet<>();
    final Set<String> names = new TreeSet<>();
    final Set<String> namesInMain = new TreeSet<>();
    final List<String> wildcardImports = new ArrayList<>();

    /** The first literal that holds a byte that was not UTF-8; or null. */
    private LiteralTree damagedLiteral;

    /** For "game.TowerNim", "game" under "TowerNim". */
    final Map<String, Tree> qualifiers = new HashMap<>();

    Outline(CompilationUnitTree unit) {
        packageName = unit.getPackageName() == null ? "" : unit.getPackageName().toString();
        for (Tree declaration : unit.getTypeDecls()) {
            if (declaration instanceof ClassTree) {
                ClassTree type = (ClassTree) declaration;
                types.add(type.getModifiers().getFlags().contains(Modifier.PUBLIC) ? 0 : types.size(), type);
            }
        }
        scan(unit.getImports(), names);
        scan(unit.getTypeDecls(), names);
    }

    /** Each file is parsed alone, so that one which defeats the parser spoils no other. */
    static Object describe(SourceFile file) throws IOException {
        try {
            return describe(file, new Compilation(Collections.singletonList(file)));
        } catch (RuntimeException | StackOverflowError defeated) {
            return Json.object("broken", true);
        }
    }

    private static Object describe(SourceFile file, Compilation parsed) throws IOException {
        Outline outline = new Outline(parsed.units.get(file));
        List<String> typeNames = new ArrayList<>();
        outline.types.forEach(type -> typeNames.add(type.getSimpleName().toString()));
        return Json.object("broken", parsed.hasSyntaxErrors, "package", outline.packageName, "types", typeNames,
                "public", outline.types.stream().anyMatch(type -> type.getModifiers().getFlags().contains(Modifier.PUBLIC)),
                "classless", outline.packageName.isEmpty() && isClassless(file, parsed, typeNames),
                "methods", outline.methods, "names", outline.names, "names_in_main", outline.namesInMain,
                "damaged_line", outline.damagedLine(file, parsed), "unknown_imports", unknownImports(file, parsed));
    }

    /** Those that name neither a class nor a package of Java's, or of a library. */
    private static List<String> unknownImports(SourceFile file, Compilation parsed) {
        List<String> unknown = new ArrayList<>();
        for (ImportTree line : parsed.units.get(file).getImports()) {
            String name = String.valueOf(line.getQualifiedIdentifier()).replaceFirst("\\.\\*$", "");
            String path = name.replaceFirst("(\\.[A-Z]\\w*).*", "$1").replace('.', '/');
            if (!name.matches("javax?\\..*|comp1110\\.\\w+") && ClassLoader.getSystemResource(path + ".class") == null && ClassLoader.getSystemResource(path) == null) {
                unknown.add(name);
            }
        }
        return unknown;
    }

    private static boolean isDamaged(String text) {
        return text.indexOf(SourceFile.UNREADABLE) >= 0 || text.indexOf(SourceFile.UNREADABLE_LETTER) >= 0;
    }

    /** 0 when there is none, or when the student wrote that character as an escape. */
    private long damagedLine(SourceFile file, Compilation parsed) {
        return damagedLiteral == null || !isDamaged(file.getCharContent(true)) ? 0
                : parsed.units.get(file).getLineMap().getLineNumber(parsed.start(file, damagedLiteral));
    }

    /**
     * From Java 21, javac puts a class around such a file, with the file's name. An older javac
     * fails, but gets further when we put one there.
     */
    private static boolean isClassless(SourceFile file, Compilation parsed, List<String> typeNames) throws IOException {
        if (Compilation.JAVA_VERSION >= 21 || !parsed.hasSyntaxErrors) {
            return Compilation.JAVA_VERSION >= 21 && typeNames.contains(file.baseName());
        }
        long start = parsed.units.get(file).getImports().stream().mapToLong(line -> parsed.end(file, line)).max().orElse(0);
        SourceFile wrapped = new SourceFile(file.name, file.role, "", file.getCharContent(true) + "\n}");
        wrapped.replace(Math.max(start, 0), Math.max(start, 0), "class Around {");
        wrapped.applyEdits();
        Compilation again = new Compilation(Collections.singletonList(wrapped));
        return again.errors.isEmpty() || again.errors.get(0).getLineNumber() > parsed.errors.get(0).getLineNumber();
    }

    @Override
    public Void visitImport(ImportTree tree, Set<String> found) {
        String imported = tree.getQualifiedIdentifier().toString();
        if (!tree.isStatic() && imported.endsWith(".*")) {
            wildcardImports.add(imported.substring(0, imported.length() - 2));
        }
        return super.visitImport(tree, found);
    }

    @Override
    public Void visitMethod(MethodTree tree, Set<String> found) {
        if (tree.getBody() != null) {
            methods.add(tree.getName().toString());
        }
        return super.visitMethod(tree, tree.getName().contentEquals("main") ? namesInMain : found);
    }

    @Override
    public Void visitLiteral(LiteralTree tree, Set<String> found) {
        if (damagedLiteral == null && isDamaged(String.valueOf(tree.getValue()))) {
            damagedLiteral = tree;
        }
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Set<String> found) {
        found.add(tree.getName().toString());
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Set<String> found) {
        found.add(tree.getIdentifier().toString());
        qualifiers.putIfAbsent(tree.getIdentifier().toString(), tree.getExpression());
        return super.visitMemberSelect(tree, found);
    }
}
