package playbench;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.Arrays;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;

/**
 * Tells whether an error is only this JDK's. A javac cannot know what later ones accept, so this
 * lists what first-year code uses of it. A match leaves a mark to a person, and never gives one.
 */
final class NewerJava {
    /** A version, a type, and the members that it gained then. */
    private static final String[] MEMBERS = {
        "9 java.util.List of", "9 java.util.Set of", "9 java.util.Map of entry ofEntries",
        "9 java.util.Objects requireNonNullElse checkIndex", "9 java.util.Arrays mismatch compare",
        "9 java.util.stream.Stream takeWhile dropWhile", "9 java.util.Optional ifPresentOrElse or stream",
        "10 java.util.List copyOf", "10 java.util.Set copyOf", "10 java.util.Map copyOf",
        "11 java.lang.String isBlank lines repeat strip stripLeading stripTrailing", "11 java.util.Optional isEmpty",
        "15 java.lang.String formatted", "15 java.lang.CharSequence isEmpty", "16 java.util.stream.Stream toList",
        "18 java.lang.Math ceilDiv ceilMod", "21 java.lang.Math clamp", "21 java.lang.StringBuilder repeat",
        "21 java.util.List addFirst addLast getFirst getLast removeFirst removeLast reversed",
        "21 java.util.Deque reversed", "21 java.util.SortedSet getFirst getLast removeFirst removeLast reversed",
        "21 java.util.LinkedHashSet addFirst addLast getFirst getLast removeFirst removeLast reversed",
        "21 java.util.LinkedHashMap firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast reversed"
    };

    /** A version, and how a line that needs it looks. */
    private static final String[] LINES = {
        "9 new \\w+<>\\(.*\\)\\s*\\{", "10 \\bvar\\s+\\w+\\s*[=:]", "14 \\b(case\\b[^:]*|default\\s*)->",
        "14 (=|\\breturn)\\s*switch\\b", "15 \"\"\"", "16 \\brecord\\s+\\w+\\s*[(<]",
        "16 \\binstanceof\\s+[\\w.]+(<[^>]*>\\s*|\\s+)\\w+", "17 \\bsealed\\b", "17 \\bcomp1110\\.",
        "21 \\b(instanceof|case)\\s+[A-Z][\\w.]*(<[^>]*>)?\\(", "21 \\bcase\\s+(null\\b|[A-Z][\\w.]*(<[^>]*>\\s*|\\s+)\\w+)",
        "21 \\bSequenced(Collection|Set|Map)\\b", "22 [\\s(]_\\s*(->|[=:,)])", "25 \\bIO\\.(print|println|readln)\\b",
        "25 \\bimport\\s+module\\s"
    };

    private NewerJava() {}

    /** 0 when no later version is known to help. */
    static int versionNeeded(Compilation compilation, SourceFile file, Diagnostic<?> error) {
        int needed = 0;
        String line = lineAt(file.getCharContent(true), (int) error.getPosition());
        for (String row : LINES) {
            String[] parts = row.split(" ", 2);
            if (Integer.parseInt(parts[0]) > Compilation.JAVA_VERSION && Pattern.compile(parts[1]).matcher(line).find()) {
                needed = Math.max(needed, Integer.parseInt(parts[0]));
            }
        }
        if (error.getCode().equals("compiler.err.call.must.be.first.stmt.in.ctor") && Compilation.JAVA_VERSION < 25) {
            needed = 25;
        }
        return error.getCode().startsWith("compiler.err.cant.resolve")
                ? Math.max(needed, versionOfMember(compilation, file, error)) : needed;
    }

    /** Only so much of a very long line as is near the position. */
    private static String lineAt(String text, int position) {
        int at = Math.min(position, text.length());
        int end = text.indexOf('\n', at);
        return text.substring(Math.max(text.lastIndexOf('\n', at - 1) + 1, at - 200), Math.min(end < 0 ? text.length() : end, at + 200));
    }

    private static int versionOfMember(Compilation compilation, SourceFile file, Diagnostic<?> error) {
        Trees trees = Trees.instance(compilation.task);
        Integer needed = new TreePathScanner<Integer, Void>() {
            @Override
            public Integer visitMemberSelect(MemberSelectTree tree, Void unused) {
                if (compilation.end(file, tree) != error.getEndPosition()) {
                    return super.visitMemberSelect(tree, null);
                }
                return versionOf(compilation, trees.getTypeMirror(new TreePath(getCurrentPath(), tree.getExpression())), tree.getIdentifier());
            }

            /** A member that a class inherits from the JDK. */
            @Override
            public Integer visitIdentifier(IdentifierTree tree, Void unused) {
                TypeElement owner = compilation.end(file, tree) == error.getEndPosition()
                        ? trees.getScope(getCurrentPath()).getEnclosingClass() : null;
                return owner == null ? 0 : versionOf(compilation, owner.asType(), tree.getName());
            }

            @Override
            public Integer reduce(Integer one, Integer other) {
                return Math.max(one == null ? 0 : one, other == null ? 0 : other);
            }
        }.scan(compilation.units.get(file), null);
        return needed == null ? 0 : needed;
    }

    private static int versionOf(Compilation compilation, TypeMirror receiver, CharSequence member) {
        Types types = compilation.task.getTypes();
        for (String row : MEMBERS) {
            String[] words = row.split(" ");
            if (Integer.parseInt(words[0]) > Compilation.JAVA_VERSION && Arrays.asList(words).contains(member.toString())
                    && receiver != null && receiver.getKind() == TypeKind.DECLARED
                    && types.isSubtype(types.erasure(receiver), types.erasure(compilation.task.getElements().getTypeElement(words[1]).asType()))) {
                return Integer.parseInt(words[0]);
            }
        }
        return 0;
    }
}
