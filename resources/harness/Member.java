package playbench;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** A method or a constructor that javac blames, and the ways of taking it out. */
final class Member {
    static final String CONSTRUCTOR = "the constructor";

    final boolean isInTarget;
    private final Compilation compilation;
    private final SourceFile file;
    private final ClassTree owner;
    private final MethodTree tree;
    private String name;

    private Member(Compilation compilation, SourceFile file, ClassTree owner, MethodTree tree, String target) {
        isInTarget = file.role == SourceFile.Role.ROOT && owner.getSimpleName().contentEquals(target);
        this.compilation = compilation;
        this.file = file;
        this.owner = owner;
        this.tree = tree;
        name = tree.getName().contentEquals("<init>") ? CONSTRUCTOR : tree.getName().toString();
    }

    /** Those that are written in the file's classes, nested ones included, in order. */
    static List<Member> allIn(Compilation compilation, SourceFile file, String target) {
        List<Member> members = new ArrayList<>();
        new TreeScanner<Void, ClassTree>() {
            @Override
            public Void visitClass(ClassTree type, ClassTree outer) {
                return scan(type.getMembers(), type);
            }

            @Override
            public Void visitMethod(MethodTree method, ClassTree type) {
                if (type != null && compilation.end(file, method) > 0) {
                    members.add(new Member(compilation, file, type, method, target));
                }
                return null;
            }
        }.scan(compilation.units.get(file), null);
        return members;
    }

    String name() {
        return name;
    }

    /** As a report names it: "pop" in the class under test, and "Node.link" in any other. */
    String label() {
        return isInTarget ? name : owner.getSimpleName() + (name.equals(CONSTRUCTOR) ? "'s constructor" : "." + name);
    }

    /** Without its return type, a method is parsed as a constructor and loses its name. */
    void rename(String realName) {
        name = realName;
    }

    long start() {
        return compilation.start(file, tree);
    }

    boolean holds(long position) {
        return start() <= position && position < compilation.end(file, tree);
    }

    boolean hasBodyBefore(long position) {
        return tree.getBody() != null && compilation.start(file, tree.getBody()) <= position
                && compilation.end(file, tree.getBody()) > 0;
    }

    /** The others of its name in its class. */
    List<Member> overloads(List<Member> members) {
        return members.stream().filter(other -> other.tree != tree && other.owner == owner && other.name.equals(name))
                .collect(Collectors.toList());
    }

    boolean hasParametersOf(Member other) {
        return parameterTypes().equals(other.parameterTypes());
    }

    private List<String> parameterTypes() {
        return tree.getParameters().stream().map(parameter -> String.valueOf(parameter.getType())).collect(Collectors.toList());
    }

    void remove() {
        compilation.replace(file, tree, "");
    }

    void stubBody() {
        boolean answers = tree.getReturnType() != null && !tree.getReturnType().toString().equals("void")
                && !tree.getModifiers().getFlags().contains(Modifier.STATIC);
        file.replace(compilation.start(file, tree.getBody()), realEnd(), stub(label(), answers));
    }

    /** A body that lacks a closing brace swallows the next method, as a variable with a "(" after it. */
    private long realEnd() {
        long[] end = {compilation.end(file, tree.getBody())};
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitVariable(VariableTree variable, Void unused) {
                int after = (int) compilation.end(file, variable);
                if (after > 0 && variable.getInitializer() == null && file.getCharContent(true).startsWith("(", after)
                        && !variable.getModifiers().toString().isEmpty()) {
                    end[0] = Math.min(end[0], compilation.start(file, variable));
                }
                return super.visitVariable(variable, null);
            }
        }.scan(tree.getBody(), null);
        return end[0];
    }

    /** Whether it gives a value back, as no constructor does. */
    boolean returnsValue() {
        return Boolean.TRUE.equals(new TreeScanner<Boolean, Void>() {
            @Override
            public Boolean visitReturn(ReturnTree statement, Void unused) {
                return statement.getExpression() != null;
            }

            @Override
            public Boolean reduce(Boolean one, Boolean other) {
                return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
            }
        }.scan(tree.getBody(), null));
    }

    /** Puts a stub with the exercise's own signature in its place, so that its callers compile. */
    void redeclare(String signature) {
        compilation.replace(file, tree, declaration(owner, signature));
    }

    void redeclareConstructor() {
        compilation.replace(file, tree, owner.getSimpleName() + "() " + stub(label(), false));
    }

    /** In a signature, E stands for the class's own type parameter. */
    static String declaration(ClassTree owner, String signature) {
        String element = owner.getTypeParameters().isEmpty() ? "Object" : owner.getTypeParameters().get(0).getName().toString();
        return "public " + signature.replaceAll("\\bE\\b", Matcher.quoteReplacement(element)) + " "
                + stub(nameIn(signature), !signature.startsWith("void "));
    }

    static String nameIn(String signature) {
        return signature.substring(signature.indexOf(' ') + 1, signature.indexOf('('));
    }

    private static String stub(String name, boolean answers) {
        return answers ? "{ return playbench.Stub.call(this, \"" + name + "\"); }"
                : "{ throw playbench.Stub.failure(\"" + name + "\"); }";
    }
}
