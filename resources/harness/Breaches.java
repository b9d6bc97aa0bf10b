package playbench;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Finds where a file plainly leaves Functional Java. Breach.h names the rules. */
final class Breaches {
    /** The types of Java's own whose members are all fine, and those that are fine only as types. */
    private static final String FINE = "java\\.util\\.function\\..*|java\\.(io|lang)\\.IO|java\\.lang\\.(Integer|Long|Short|Byte|Double|Float"
            + "|Number|Boolean|Character|Object|Record|Enum|Comparable|Runnable|Throwable|\\w*Exception|\\w*Error)";
    private static final String FINE_AS_TYPE = "java\\.lang\\.(String|CharSequence|Iterable|Void)|java\\.util\\.Map";

    private final Compilation compilation;
    private final SourceFile file;
    private final CompilationUnitTree unit;
    private final List<String> required;
    private final Set<Map<String, Object>> found = new LinkedHashSet<>();

    private Breaches(Compilation compilation, SourceFile file, List<String> required) {
        this.compilation = compilation;
        this.file = file;
        this.required = required;
        unit = compilation.units.get(file);
    }

    /** `required` are the classes that students write. Code that does not compile is looked at too. */
    static Object describe(List<SourceFile> files, List<String> required) throws IOException {
        Compilation compilation = new Compilation(files, "-XDshould-stop.ifError=FLOW");
        List<Breaches> finders = new ArrayList<>();
        files.forEach(file -> finders.add(new Breaches(compilation, file, required)));
        // javac adds members of its own when it works out the types, so the syntax is looked at first.
        finders.forEach(finder -> finder.new Syntax().scan(finder.unit, null));
        compilation.task.analyze();
        List<Object> all = new ArrayList<>();
        for (Breaches finder : finders) {
            finder.new Library().scan(finder.unit, null);
            all.addAll(finder.found);
        }
        return Json.object("found", all);
    }

    private void note(String rule, Tree tree, Object what) {
        if (compilation.end(file, tree) > 0) {
            found.add(Json.object("rule", rule, "file", file.name, "line", unit.getLineMap().getLineNumber(compilation.start(file, tree)),
                    "what", String.valueOf(what)));
        }
    }

    private final class Syntax extends TreePathScanner<Void, Void> {
        @Override
        public Void scan(Tree tree, Void unused) {
            switch (tree == null ? Tree.Kind.OTHER : tree.getKind()) {
                case FOR_LOOP: case ENHANCED_FOR_LOOP:
                    note("loop", tree, "for");
                    break;
                case WHILE_LOOP: case DO_WHILE_LOOP:
                    note("loop", tree, tree.getKind() == Tree.Kind.WHILE_LOOP ? "while" : "do");
                    break;
                case PREFIX_INCREMENT: case PREFIX_DECREMENT: case POSTFIX_INCREMENT: case POSTFIX_DECREMENT:
                    note("assignment", tree, ((UnaryTree) tree).getExpression());
                    break;
                case IF: case SWITCH:
                    noteIfNested(tree);
                    break;
                default:
                    break;
            }
            return super.scan(tree, null);
        }

        /** The if after an else goes on with the same statement, and is not inside it. */
        private void noteIfNested(Tree tree) {
            Tree inner = tree;
            for (Tree outer : getCurrentPath()) {
                if (outer.getKind() == tree.getKind() && !(outer instanceof IfTree && ((IfTree) outer).getElseStatement() == inner && inner instanceof IfTree)) {
                    note("nested", tree, tree instanceof IfTree ? "if" : "switch");
                }
                inner = outer;
            }
        }

        @Override
        public Void visitAnnotation(AnnotationTree tree, Void unused) {
            return null;
        }

        /** A record's own constructor must give each field its first value so. */
        @Override
        public Void visitAssignment(AssignmentTree tree, Void unused) {
            boolean isInConstructor = false;
            for (Tree outer : getCurrentPath()) {
                isInConstructor |= outer instanceof MethodTree && ((MethodTree) outer).getName().contentEquals("<init>");
            }
            if (!isInConstructor || !tree.getVariable().toString().matches("this\\.\\w+")) {
                note("assignment", tree, tree.getVariable());
            }
            return super.visitAssignment(tree, null);
        }

        @Override
        public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
            note("assignment", tree, tree.getVariable());
            return super.visitCompoundAssignment(tree, null);
        }

        @Override
        public Void visitClass(ClassTree type, Void unused) {
            boolean wrapsFile = getCurrentPath().getParentPath().getLeaf() == unit
                    && (required.contains(type.getSimpleName().toString()) || type.getMembers().stream().allMatch(this::isStatic));
            if (type.getKind() == Tree.Kind.CLASS && !wrapsFile) {
                note("class", type, type.getSimpleName().length() == 0 ? "a class with no name" : type.getSimpleName());
            }
            if (wrapsFile) {
                noteMissingComments(type);
            }
            return super.visitClass(type, null);
        }

        private boolean isStatic(Tree member) {
            return member instanceof ClassTree || (member instanceof MethodTree ? ((MethodTree) member).getModifiers().getFlags().contains(Modifier.STATIC)
                    : member instanceof VariableTree && ((VariableTree) member).getModifiers().getFlags().contains(Modifier.STATIC));
        }

        /** Between two members there can be only white space and comments. */
        private void noteMissingComments(ClassTree type) {
            long previous = unit.getImports().stream().mapToLong(line -> compilation.end(file, line)).max().orElse(0);
            for (Tree member : type.getMembers()) {
                String gap = file.getCharContent(true).substring((int) Math.max(0, Math.min(previous, compilation.start(file, member))), (int) Math.max(0, compilation.start(file, member)));
                if (member instanceof MethodTree && !gap.contains("//") && !gap.contains("/*") && !((MethodTree) member).getName().toString().matches("main|test.*|<init>")) {
                    note("comment", member, ((MethodTree) member).getName());
                }
                previous = Math.max(previous, compilation.end(file, member));
            }
        }
    }

    private final class Library extends TreePathScanner<Void, Void> {
        @Override
        public Void visitImport(ImportTree tree, Void unused) {
            return null;
        }

        @Override
        public Void scan(Tree tree, Void unused) {
            Tree.Kind kind = tree == null ? Tree.Kind.OTHER : tree.getKind();
            boolean isName = kind == Tree.Kind.IDENTIFIER || kind == Tree.Kind.MEMBER_SELECT || kind == Tree.Kind.MEMBER_REFERENCE;
            String used = isName ? forbiddenUse(Trees.instance(compilation.task).getElement(new TreePath(getCurrentPath(), tree))) : "";
            if (!used.isEmpty()) {
                note("library", tree, used);
            }
            // The qualifier of a forbidden name would only repeat it.
            return !used.isEmpty() && tree instanceof MemberSelectTree && ((MemberSelectTree) tree).getExpression().toString().matches("[\\w.]+") ? null : super.scan(tree, null);
        }

        /** "Random" or "String.split"; or "" when it is not one of Java's own, or is fine. */
        private String forbiddenUse(Element element) {
            Element owner = element == null || element instanceof TypeElement ? element : element.getEnclosingElement();
            if (!(owner instanceof TypeElement) || owner.getKind() == ElementKind.ANNOTATION_TYPE) {
                return "";
            }
            String type = ((TypeElement) owner).getQualifiedName().toString();
            boolean isFine = !type.matches("javax?\\..*") || type.matches(FINE) || element.getSimpleName().toString().matches("equals|hashCode|toString")
                    || (owner == element && type.matches(FINE_AS_TYPE));
            return isFine ? "" : owner == element ? owner.getSimpleName().toString() : owner.getSimpleName() + "." + element.getSimpleName();
        }
    }
}
