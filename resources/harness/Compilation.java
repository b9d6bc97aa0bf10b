package playbench;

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
    /** The newer way of joining strings costs each JVM a slow start. */
    private static final List<String> OPTIONS =
            Arrays.asList("-proc:none", "-g", "-nowarn", "-implicit:none", "-XDstringConcat=inline");
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    /** Only ever read from: the JDK's classes, and this package. */
    private static final JavaFileManager LIBRARIES = JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);

    final JavacTask task;
    final Map<SourceFile, CompilationUnitTree> units = new LinkedHashMap<>();
    final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    final Map<String, byte[]> studentClasses = new TreeMap<>();
    final Map<String, byte[]> providedClasses = new TreeMap<>();
    final boolean hasSyntaxErrors;

    Compilation(List<SourceFile> files) throws IOException {
        task = (JavacTask) JAVAC.getTask(new StringWriter(), new Output(), diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(diagnostic);
            }
        }, OPTIONS, null, files);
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

    void replace(SourceFile file, Tree tree, String text) {
        file.replace(start(file, tree), end(file, tree), text);
    }

    private final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        Output() {
            super(LIBRARIES);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject source) {
            Map<String, byte[]> classes = ((SourceFile) source).role == SourceFile.Role.PROVIDED ? providedClasses : studentClasses;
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
