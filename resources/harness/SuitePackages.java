package playbench;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Brings a student's files to the packages in which the tests look for them. Tests cannot be moved
 * as a kit can, since they may name a class in a string. A file that is in place stays as it is.
 */
final class SuitePackages {
    private final Compilation parsed;
    private final Map<SourceFile, Outline> outlines = new LinkedHashMap<>();
    private final Set<String> instructorsTypes = new HashSet<>();

    /** By a class's simple name: its package on the student's computer, and here. */
    private final Map<String, String> before = new HashMap<>();
    private final Map<String, String> after = new HashMap<>();

    /** The instructor's classes of which the student handed in no copy. */
    private final Set<String> uncopied = new HashSet<>();

    private SuitePackages(List<SourceFile> files) throws IOException {
        parsed = new Compilation(files);
        parsed.units.forEach((file, unit) -> outlines.put(file, new Outline(unit)));
    }

    /** Each file's `home` is read as SourceFile describes. */
    static void arrange(List<SourceFile> files, List<String> required) throws IOException {
        SuitePackages packages = new SuitePackages(files);
        // A helper of the tests may share its simple name with a class that students write.
        packages.outlines.forEach((file, outline) -> outline.types.stream()
                .filter(type -> file.isStudents() || !required.contains(type.getSimpleName().toString()))
                .forEach(type -> packages.place(file, outline, type)));
        files.stream().filter(SourceFile::isStudents).forEach(packages::move);
    }

    private void place(SourceFile file, Outline outline, ClassTree type) {
        String name = type.getSimpleName().toString();
        if (!file.isStudents()) {
            instructorsTypes.add(name);
        }
        if (!file.isStudents() && file.home.isEmpty()) {
            uncopied.add(name);
        }
        if (!file.isStudents() || !instructorsTypes.contains(name)) {
            before.put(name, file.isStudents() ? outline.packageName : file.home);
            after.put(name, file.isStudents() ? file.home : outline.packageName);
        }
    }

    private void move(SourceFile file) {
        Outline outline = outlines.get(file);
        CompilationUnitTree unit = parsed.units.get(file);
        for (ClassTree type : outline.types) {
            if (instructorsTypes.contains(type.getSimpleName().toString()) && parsed.end(file, type) > 0) {
                parsed.replace(file, type, ""); // a copy gives way to the instructor's own
            }
        }
        if (!outline.packageName.equals(file.home)) {
            uncopied.forEach(type -> guessOldPackage(type, outline));
        }
        mendNames(file, unit);
        String imports = importsNeeded(file, outline) + (file.role == SourceFile.Role.CLASSLESS ? freeImports(outline) : "");
        boolean needsHeader = !imports.isEmpty() || !outline.packageName.equals(file.home);
        if (needsHeader && unit.getPackageName() != null) {
            String text = file.getCharContent(true);
            int end = (int) parsed.end(file, unit.getPackageName());
            if (end < 0 || !text.substring(end).trim().startsWith(";")) {
                return; // javac will tell of it
            }
            file.replace(text.lastIndexOf("package", (int) parsed.start(file, unit.getPackageName()) - 1), text.indexOf(';', end) + 1, "");
        }
        file.applyEdits();
        file.prepend(needsHeader ? Packages.packageLine(file.home) + imports : "");
    }

    /**
     * Work in another package was written for another layout, as in an earlier year. With no copy to
     * show where a provided class was then, it was where this file looks for it.
     */
    private void guessOldPackage(String type, Outline outline) {
        if (!outline.names.contains(type) && !outline.namesInMain.contains(type)) {
            return;
        }
        String lastWord = "." + after.get(type).replaceFirst(".*\\.", "");
        List<String> imported = outline.qualifiers.containsKey(type)
                ? Collections.singletonList(outline.qualifiers.get(type).toString()) : outline.wildcardImports;
        if (imported.stream().noneMatch(name -> isInLibrary(name + "." + type))) {
            before.put(type, imported.stream().filter(name -> outline.qualifiers.containsKey(type) || ("." + name).endsWith(lastWord))
                    .findFirst().orElse(outline.packageName));
        }
    }

    private static boolean isInLibrary(String className) {
        return ClassLoader.getSystemResource(className.replace('.', '/') + ".class") != null;
    }

    /** For the classes that the file saw with no import of their own, before something moved. */
    private String importsNeeded(SourceFile file, Outline outline) {
        StringBuilder imports = new StringBuilder();
        before.forEach((type, old) -> {
            String now = after.get(type);
            boolean wasSeen = old.equals(outline.packageName) || outline.wildcardImports.contains(old);
            boolean hasMoved = !old.equals(now) || !outline.packageName.equals(file.home);
            if (wasSeen && hasMoved && !now.isEmpty() && !now.equals(file.home) && !outline.qualifiers.containsKey(type)
                    && (outline.names.contains(type) || outline.namesInMain.contains(type))) {
                imports.append("import ").append(now).append('.').append(type).append("; ");
            }
        });
        return imports.toString();
    }

    /** What Java 23 gives a file with no class around it, so that any version from 21 takes it. */
    private static String freeImports(Outline outline) {
        return "import static playbench.IO.print; import static playbench.IO.println; import static playbench.IO.readln; "
                + (outline.qualifiers.containsKey("IO") ? "" : "import playbench.IO; ")
                + (Compilation.JAVA_VERSION < 23 ? "import java.io.*; import java.util.*; import java.util.function.*; import java.util.stream.*; " : "");
    }

    private void mendNames(SourceFile file, CompilationUnitTree unit) {
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitImport(ImportTree line, Void unused) {
                Tree imported = line.getQualifiedIdentifier();
                if (!line.isStatic() && imported instanceof MemberSelectTree && isNeedless((MemberSelectTree) imported) && parsed.end(file, line) > 0) {
                    parsed.replace(file, line, "");
                    return null;
                }
                return super.visitImport(line, null);
            }

            @Override
            public Void visitMemberSelect(MemberSelectTree name, Void unused) {
                String type = name.getIdentifier().toString();
                if (name.toString().matches("java\\.(io|lang)\\.IO") && parsed.end(file, name) > 0) {
                    parsed.replace(file, name, "playbench.IO");
                } else if (hasMoved(name) && parsed.end(file, name) > 0) {
                    parsed.replace(file, name, after.get(type).isEmpty() ? type : after.get(type) + "." + type);
                }
                return super.visitMemberSelect(name, null);
            }
        }.scan(unit, null);
    }

    private boolean hasMoved(MemberSelectTree name) {
        String old = before.get(name.getIdentifier().toString());
        return old != null && !old.equals(after.get(name.getIdentifier().toString())) && old.equals(name.getExpression().toString());
    }

    /** An import from a package that is now empty, or of a class that now has none. */
    private boolean isNeedless(MemberSelectTree imported) {
        String from = imported.getExpression().toString();
        return imported.getIdentifier().contentEquals("*") ? before.containsValue(from) && !after.containsValue(from)
                : hasMoved(imported) && after.get(imported.getIdentifier().toString()).isEmpty();
    }
}
