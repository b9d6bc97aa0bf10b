package playbench;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;

/**
 * Lists an instructor's JUnit tests from their source. JUnit itself cannot, since without a model
 * solution there is nothing to compile them against.
 */
final class TestFinder {
    private final Compilation compilation;
    private final Pattern studentsTypes;
    private final List<Object> tests = new ArrayList<>();
    private final Set<SourceFile> testFiles = new HashSet<>();

    private TestFinder(List<SourceFile> files, List<String> required) throws IOException {
        // javac would stop at the first class that is missing. Java 8 spells it the second way.
        compilation = new Compilation(files, "-XDshould-stop.ifError=FLOW", "-XDshouldStopPolicyIfError=FLOW");
        studentsTypes = Pattern.compile("\\b(" + String.join("|", required).replace("$", "\\$") + ")\\b");
    }

    /** The files are the instructor's, and the model solution if there is one. */
    static Object describe(List<SourceFile> files, List<String> required) throws IOException {
        SuitePackages.arrange(files, required);
        TestFinder finder = new TestFinder(files, required);
        Compilation compilation = finder.compilation;
        Map<String, String> homes = new LinkedHashMap<>();
        required.forEach(type -> homes.put(type, finder.homeOf(type)));
        List<Boolean> needed = new ArrayList<>();
        List<String> used = new ArrayList<>(required);
        if (!compilation.hasSyntaxErrors) {
            compilation.task.analyze();
            compilation.units.forEach((file, unit) -> unit.getTypeDecls().stream()
                    .filter(type -> !file.isStudents() && type instanceof ClassTree)
                    .forEach(type -> finder.addTestsOf(file, compilation.elementOf(file, (ClassTree) type), false)));
            SuiteUses uses = new SuiteUses(compilation, finder.testFiles);
            files.forEach(file -> needed.add(uses.files.contains(file)));
            used.retainAll(uses.types);
        }
        boolean hasModel = files.stream().anyMatch(SourceFile::isStudents);
        List<Diagnostic<?>> errors = new ArrayList<>(compilation.errors);
        errors.removeIf(error -> !hasModel && finder.isForWantOfWork(error));
        return Json.object("tests", finder.tests, "homes", homes, "needed", needed, "used", used,
                "errors", errors.stream().limit(5).map(Object::toString).collect(Collectors.joining("\n")),
                "lacks_package", errors.stream().anyMatch(error -> error.getCode().equals("compiler.err.doesnt.exist")));
    }

    /** The package in which the instructor's files look for a class that students write. */
    private String homeOf(String type) {
        for (CompilationUnitTree unit : compilation.units.values()) {
            Outline outline = new Outline(unit);
            if (outline.qualifiers.containsKey(type) && isInstructors(outline.qualifiers.get(type) + "." + type)) {
                continue;
            }
            if (outline.qualifiers.containsKey(type)) {
                return outline.qualifiers.get(type).toString();
            }
            if (outline.names.contains(type)) {
                return outline.wildcardImports.stream().filter(name -> !name.matches("(javax?|org|junit)\\..*")).findFirst()
                        .orElse(outline.packageName);
            }
        }
        return "";
    }

    private boolean isInstructors(String fullName) {
        return compilation.units.entrySet().stream().anyMatch(entry -> !entry.getKey().isStudents()
                && fullName.equals(entry.getValue().getPackageName() + "." + entry.getKey().baseName()));
    }

    /** Whether it may go away once there is a student's work to compile against. */
    private boolean isForWantOfWork(Diagnostic<?> error) {
        CompilationUnitTree unit = compilation.units.get(error.getSource());
        if (unit == null || compilation.hasSyntaxErrors) {
            return false;
        }
        SourceFile file = (SourceFile) error.getSource();
        for (ImportTree line : unit.getImports()) {
            boolean namesWork = studentsTypes.matcher(line.toString()).find();
            if (compilation.holds(file, line, error) ? namesWork || (!line.isStatic() && line.toString().contains("*")) : namesWork && line.isStatic()) {
                return true;
            }
        }
        for (Tree type : unit.getTypeDecls()) {
            if (type instanceof ClassTree && inheritsFromWork((ClassTree) type)) {
                return true;
            }
        }
        String text = file.getCharContent(true);
        return studentsTypes.matcher(error.getMessage(null)).find() || (error.getCode().equals("compiler.err.doesnt.exist")
                && studentsTypes.matcher(text.substring((int) error.getStartPosition(), (int) error.getEndPosition())).find());
    }

    private boolean inheritsFromWork(ClassTree type) {
        return studentsTypes.matcher(type.getExtendsClause() + " " + type.getImplementsClause()).find()
                || type.getMembers().stream().anyMatch(member -> member instanceof ClassTree && inheritsFromWork((ClassTree) member));
    }

    private void addTestsOf(SourceFile file, TypeElement type, boolean isInDisabledClass) {
        if (type == null) {
            return;
        }
        boolean isOff = isInDisabledClass || isDisabled(type);
        Elements elements = compilation.task.getElements();
        if (type.getKind() == ElementKind.CLASS && !type.getModifiers().contains(Modifier.ABSTRACT)) {
            List<ExecutableElement> methods = ElementFilter.methodsIn(new ArrayList<>(type.getEnclosedElements()));
            methods.addAll(ElementFilter.methodsIn(elements.getAllMembers(type))); // whose order is not the source's
            Set<String> named = new HashSet<>();
            for (ExecutableElement method : methods) {
                int junit = junitOf(type, method);
                if (junit > 0 && named.add(method.getSimpleName().toString())) {
                    testFiles.add(file);
                    tests.add(Json.object("file", file.name, "class", elements.getBinaryName(type).toString(),
                            "method", method.getSimpleName().toString(), "junit", junit,
                            "outer_class", elements.getBinaryName(outerClassOf(type)).toString(),
                            "title", displayName(method), "disabled", isOff || isDisabled(method)));
                }
            }
        }
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(nested -> addTestsOf(file, nested, isOff));
    }

    /** An inner class of tests runs inside the class around it. A static one runs alone. */
    private static TypeElement outerClassOf(TypeElement type) {
        boolean isInner = type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC);
        return isInner ? outerClassOf((TypeElement) type.getEnclosingElement()) : type;
    }

    /** The version that runs this method as a test, or 0. JUnit 4 runs the tests of JUnit 3 too. */
    private int junitOf(TypeElement type, ExecutableElement method) {
        if (has(method, "org.junit.platform.commons.annotation.Testable", 3)) {
            return 5;
        }
        Types types = compilation.task.getTypes();
        TypeElement testCase = compilation.task.getElements().getTypeElement("junit.framework.TestCase");
        boolean isOldTest = testCase != null && types.isSubtype(type.asType(), testCase.asType()) && method.getParameters().isEmpty()
                && method.getSimpleName().toString().startsWith("test") && method.getModifiers().contains(Modifier.PUBLIC);
        return isOldTest || has(method, "org.junit.Test", 0) || has(method, "org.junit.experimental.theories.Theory", 0) ? 4 : 0;
    }

    private static boolean isDisabled(Element element) {
        return has(element, "org.junit.Ignore", 0) || has(element, "org.junit.jupiter.api.Disabled", 3);
    }

    private static String displayName(Element element) {
        return element.getAnnotationMirrors().stream()
                .filter(mirror -> mirror.getAnnotationType().toString().equals("org.junit.jupiter.api.DisplayName"))
                .flatMap(mirror -> mirror.getElementValues().values().stream()).map(value -> value.getValue().toString()).findFirst().orElse("");
    }

    /** An annotation of JUnit 5 may be on another annotation, so many levels deep. */
    private static boolean has(Element element, String annotation, int levels) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (mirror.getAnnotationType().toString().equals(annotation)
                    || (levels > 0 && has(mirror.getAnnotationType().asElement(), annotation, levels - 1))) {
                return true;
            }
        }
        return false;
    }
}
