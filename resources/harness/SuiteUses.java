package playbench;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** What the tests use, directly or through the instructor's other files. */
final class SuiteUses extends TreePathScanner<Void, Void> {
    /** The instructor's files that the tests need, themselves included. */
    final Set<SourceFile> files = new HashSet<>();

    /** The simple names of the classes that those files name, in code or in a string. */
    final Set<String> types = new HashSet<>();

    private final Trees trees;
    private final Map<Element, SourceFile> declaredIn = new HashMap<>();
    private final Deque<SourceFile> unread = new ArrayDeque<>();

    /** The compilation must have been analysed. */
    SuiteUses(Compilation compilation, Collection<SourceFile> testFiles) {
        trees = Trees.instance(compilation.task);
        compilation.units.forEach((file, unit) -> {
            for (Tree type : unit.getTypeDecls()) {
                if (!file.isStudents() && type instanceof ClassTree) {
                    declaredIn.put(compilation.elementOf(file, (ClassTree) type), file);
                }
            }
        });
        declaredIn.remove(null);
        testFiles.forEach(this::need);
        while (!unread.isEmpty()) {
            scan(compilation.units.get(unread.remove()), null);
        }
    }

    private void need(SourceFile file) {
        if (file != null && files.add(file)) {
            unread.add(file);
        }
    }

    private void use(String name) {
        Element used = trees.getElement(getCurrentPath());
        if (!(used instanceof VariableElement || used instanceof ExecutableElement)) {
            types.add(name);
        }
        for (Element owner = used; owner != null; owner = owner.getEnclosingElement()) {
            need(declaredIn.get(owner));
        }
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void unused) {
        use(tree.getName().toString());
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        use(tree.getIdentifier().toString());
        return super.visitMemberSelect(tree, null);
    }

    /** A test may load a class by its name. */
    @Override
    public Void visitLiteral(LiteralTree tree, Void unused) {
        String text = tree.getValue() instanceof String ? (String) tree.getValue() : "";
        types.add(text.replaceFirst("\\.java$", "").replaceFirst("(?s).*[./]", ""));
        declaredIn.forEach((type, file) -> need(type.toString().equals(text) ? file : null));
        return null;
    }
}
