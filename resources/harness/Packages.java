package playbench;

import com.sun.source.tree.ClassTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.SourceVersion;

/** Brings each provided class to the package in which the student's code looks for it. */
final class Packages {
    private final Map<SourceFile, Outline> outlines = new LinkedHashMap<>();
    private final Map<String, SourceFile> provided = new LinkedHashMap<>();
    private final Map<String, String> homes = new LinkedHashMap<>();
    private final Compilation parsed;
    private final String rootPackage;

    private Packages(List<SourceFile> files) throws IOException {
        List<SourceFile> students = new ArrayList<>();
        for (SourceFile file : files) {
            if (file.role == SourceFile.Role.PROVIDED) {
                provided.put(file.baseName(), file);
            } else {
                students.add(file);
            }
        }
        parsed = new Compilation(students);
        parsed.units.forEach((file, unit) -> outlines.put(file, new Outline(unit)));
        rootPackage = outlines.get(files.get(0)).packageName;
    }

    /** The first file is the root. */
    static void arrange(List<SourceFile> files, String target) throws IOException {
        Packages packages = new Packages(files);
        packages.findHomes();
        packages.homes.put(target, packages.rootPackage); // the provided classes may use it
        packages.outlines.forEach(packages::prepareStudentFile);
        packages.provided.forEach(packages::moveProvidedFile);
    }

    private void findHomes() {
        for (String type : provided.keySet()) {
            for (Outline outline : outlines.values()) {
                String qualifier = String.valueOf(outline.qualifiers.get(type));
                if (isStudentPackage(qualifier)) {
                    homes.putIfAbsent(type, qualifier);
                } else if (outline.wildcardImports.contains(provided.get(type).home)) {
                    homes.putIfAbsent(type, provided.get(type).home);
                }
            }
        }
        for (String type : provided.keySet()) {
            List<String> visible = packagesSeenByUsersOf(type);
            if (visible != null) {
                homes.putIfAbsent(type, visible.stream().filter(homes::containsValue).findFirst()
                        .orElse(visible.isEmpty() ? rootPackage : visible.get(0)));
            }
        }
        // Those that the student never names go where most of the others are.
        List<String> used = new ArrayList<>(homes.values());
        String usual = used.stream().max(Comparator.comparing(home -> Collections.frequency(used, home))).orElse(rootPackage);
        provided.keySet().forEach(type -> homes.putIfAbsent(type, usual));
    }

    /** Not the JDK's, and not an outer class. */
    private boolean isStudentPackage(String name) {
        return SourceVersion.isName(name) && !name.startsWith("java.") && !name.startsWith("javax.")
                && outlines.values().stream().flatMap(outline -> outline.types.stream())
                        .noneMatch(type -> ("." + name).endsWith("." + type.getSimpleName()));
    }

    /** Those in which every file that names the type would find it. Null when none names it. */
    private List<String> packagesSeenByUsersOf(String type) {
        List<String> common = null;
        for (Outline outline : outlines.values()) {
            if (outline.names.contains(type) || outline.namesInMain.contains(type)) {
                List<String> seen = new ArrayList<>();
                seen.add(outline.packageName.isEmpty() ? rootPackage : outline.packageName);
                outline.wildcardImports.stream().filter(this::isStudentPackage).forEach(seen::add);
                common = common == null ? seen : common;
                common.retainAll(seen);
            }
        }
        return common;
    }

    /** A copy of a provided class gives way to ours. A helper with no package joins the root's. */
    private void prepareStudentFile(SourceFile file, Outline outline) {
        for (ClassTree type : outline.types) {
            if (provided.containsKey(type.getSimpleName().toString()) && parsed.end(file, type) > 0) {
                parsed.replace(file, type, "");
            }
        }
        file.applyEdits();
        if (outline.packageName.isEmpty()) {
            file.prepend(packageLine(rootPackage));
        }
    }

    private void moveProvidedFile(String type, SourceFile file) {
        StringBuilder header = new StringBuilder(packageLine(homes.get(type)));
        homes.forEach((other, home) -> {
            if (!home.isEmpty() && !home.equals(homes.get(type))) {
                header.append("import ").append(home).append('.').append(other).append("; ");
            }
        });
        file.prepend(header.toString());
    }

    static String packageLine(String name) {
        return name.isEmpty() ? "" : "package " + name + "; ";
    }
}
