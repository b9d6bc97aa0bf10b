package playbench;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Changes that Playbench can ask for in an exercise's source before it is compiled. */
abstract class SuiteEdits extends TreeScanner<Void, Void> {
    Compilation parsed;
    SourceFile file;
    Outline outline;

    /** JavaCompiler.h describes the edits. */
    static void apply(List<SourceFile> files, List<String> names) throws IOException {
        for (String name : names) {
            if (name.equals("enable-tests")) {
                new EnableTests().edit(files, false);
            } else if (name.equals("stretch-timeouts")) {
                new StretchTimeouts().edit(files, false);
            } else if (name.equals("blank-work")) {
                new BlankWork().edit(files, true);
            }
        }
    }

    final void edit(List<SourceFile> files, boolean studentsFiles) throws IOException {
        parsed = new Compilation(files);
        parsed.units.forEach((source, unit) -> {
            if (source.isStudents() == studentsFiles) {
                file = source;
                outline = new Outline(unit);
                scan(unit, null);
                source.applyEdits();
            }
        });
    }

    /** Whether this name, as the file writes it, is the one of JUnit's that has this simple name. */
    final boolean isJUnits(Tree written, String simpleName) {
        if (!("." + written).endsWith("." + simpleName)) {
            return false;
        }
        Tree qualifier = outline.qualifiers.get(simpleName);
        return qualifier != null ? qualifier.toString().startsWith("org.junit")
                : outline.wildcardImports.stream().anyMatch(name -> name.startsWith("org.junit"));
    }

    private static final class EnableTests extends SuiteEdits {
        @Override
        public Void visitAnnotation(AnnotationTree annotation, Void unused) {
            if (isJUnits(annotation.getAnnotationType(), "Disabled") || isJUnits(annotation.getAnnotationType(), "Ignore")) {
                parsed.replace(file, annotation, "");
            }
            return null;
        }
    }

    /** Makes each of JUnit's timeouts so long that it is never met. Playbench then keeps the time. */
    private static final class StretchTimeouts extends SuiteEdits {
        @Override
        public Void visitAnnotation(AnnotationTree annotation, Void unused) {
            boolean isTimeout = isJUnits(annotation.getAnnotationType(), "Timeout");
            for (ExpressionTree argument : annotation.getArguments()) {
                boolean isNamed = argument instanceof AssignmentTree;
                String name = isNamed ? ((AssignmentTree) argument).getVariable().toString() : "value";
                if (isTimeout ? name.equals("value") : name.equals("timeout") && isJUnits(annotation.getAnnotationType(), "Test")) {
                    stretch(isNamed ? ((AssignmentTree) argument).getExpression() : argument, " * 1000L");
                }
            }
            return null;
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
            String method = call.getMethodSelect().toString();
            if (method.matches("(?s)(.*\\.)?assertTimeout(Preemptively)?")) {
                stretch(call.getArguments().get(0), ".multipliedBy(1000)");
            } else if (method.matches("(?s)(.*\\.)?Timeout\\.(seconds|millis|builder\\(.*\\.withTimeout)")) {
                stretch(call.getArguments().get(0), " * 1000L");
            }
            return super.visitMethodInvocation(call, null);
        }

        @Override
        public Void visitNewClass(NewClassTree made, Void unused) {
            if (isJUnits(made.getIdentifier(), "Timeout") && !made.getArguments().isEmpty()) {
                stretch(made.getArguments().get(0), " * 1000");
            }
            return super.visitNewClass(made, null);
        }

        private void stretch(Tree time, String factor) {
            parsed.replace(file, time, "(" + time.toString().replace('\n', ' ') + ")" + factor);
        }
    }

    /** Turns the model solution into work that nobody has begun: its methods throw, and its constructors do nothing. */
    private static final class BlankWork extends SuiteEdits {
        @Override
        public Void visitMethod(MethodTree method, Void unused) {
            if (method.getBody() != null && method.getReturnType() != null) {
                parsed.replace(file, method.getBody(), "{ throw new UnsupportedOperationException(); }");
            } else if (method.getBody() != null) {
                for (StatementTree statement : method.getBody().getStatements()) {
                    if (!statement.toString().matches("(?s)(super|this)\\(.*")) {
                        parsed.replace(file, statement, "");
                    }
                }
            }
            return null;
        }

        /** No constructor sets a final field any more. */
        @Override
        public Void visitVariable(VariableTree field, Void unused) {
            long start = parsed.start(file, field.getModifiers());
            long end = parsed.end(file, field.getModifiers());
            if (field.getInitializer() == null && field.getModifiers().getFlags().contains(Modifier.FINAL) && start >= 0 && end > start) {
                file.replace(start, end, file.getCharContent(true).substring((int) start, (int) end).replaceFirst("\\bfinal\\b", "").replace('\n', ' '));
            }
            return null;
        }
    }
}
