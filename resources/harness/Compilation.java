package playbench;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** One run of javac, in a task and a file manager of its own. Making it parses the files. */
final class Compilation {
    static final int JAVA_VERSION = SourceVersion.latest().ordinal();
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    /** Only ever read from: the JDK's classes, this package, and the exercise's jars. */
    private static final JavaFileManager LIBRARIES = JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);

    final JavacTask task;
    final Map<SourceFile, CompilationUnitTree> units = new LinkedHashMap<>();
    final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    final Map<String, byte[]> studentClasses = new TreeMap<>();
    final Map<String, byte[]> providedClasses = new TreeMap<>();
    final boolean hasSyntaxErrors;

    Compilation(List<SourceFile> files, String... moreOptions) throws IOException {
        // The newer way of joining strings costs each JVM a slow start.
        List<String> options = new ArrayList<>(
                Arrays.asList("-proc:none", "-g", "-nowarn", "-implicit:none", "-XDstringConcat=inline", "-Xmaxerrs", "2000"));
        options.addAll(Arrays.asList(moreOptions));
        if (JAVA_VERSION >= 21 && JAVA_VERSION < 25) { // for files with no class around them
            options.addAll(Arrays.asList("--enable-preview", "-source", String.valueOf(JAVA_VERSION)));
        }
        task = (JavacTask) JAVAC.getTask(new StringWriter(), new Output(), diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(diagnostic);
            }
        }, options, null, files);
        for (CompilationUnitTree unit : task.parse()) {
            units.put(files.get(units.size()), unit);
        }
        hasSyntaxErrors = !errors.isEmpty();
    }

    /** Stops at the first stage that finds errors. The trees are then as they were parsed. */
    boolean compile() throws IOException {
        if (errors.isEmpty()) {
            task.analyze();
        }
        if (errors.isEmpty()) {
            task.generate();
        }
        return errors.isEmpty();
    }

    long start(SourceFile file, Tree tree) {
        return Trees.instance(task).getSourcePositions().getStartPosition(units.get(file), tree);
    }

    /** Negative for a tree that javac made up, such as a default constructor. */
    long end(SourceFile file, Tree tree) {
        return Trees.instance(task).getSourcePositions().getEndPosition(units.get(file), tree);
    }

    boolean holds(SourceFile file, Tree tree, Diagnostic<?> error) {
        return start(file, tree) <= error.getPosition() && error.getPosition() < end(file, tree);
    }

    /** Null unless javac got as far as names and types. */
    TypeElement elementOf(SourceFile file, ClassTree type) {
        Trees trees = Trees.instance(task);
        return hasSyntaxErrors ? null : (TypeElement) trees.getElement(trees.getPath(units.get(file), type));
    }

    void replace(SourceFile file, Tree tree, String text) {
        file.replace(start(file, tree), end(file, tree), text);
    }

    private final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        Output() {
            super(LIBRARIES);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject source) {
            Map<String, byte[]> classes = ((SourceFile) source).isStudents() ? studentClasses : providedClasses;
            return new SimpleJavaFileObject(URI.create("string:///class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
