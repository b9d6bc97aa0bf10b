package playbench;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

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

    /** As the source writes it. */
    String writtenName() {
        return name.equals(CONSTRUCTOR) ? owner.getSimpleName().toString() : name;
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
        String body = name.equals(CONSTRUCTOR) ? constructorStub() : stub(label(), answers);
        file.replace(compilation.start(file, tree.getBody()), realEnd(), body);
    }

    /** Where the parent has no constructor without parameters, the stub must call another. */
    private String constructorStub() {
        TypeElement type = compilation.elementOf(file, owner);
        String body = stub(label(), false);
        if (type == null || type.getKind() != ElementKind.CLASS || type.getSuperclass().getKind() != TypeKind.DECLARED) {
            return body;
        }
        Types types = compilation.task.getTypes();
        return ElementFilter.constructorsIn(types.asElement(type.getSuperclass()).getEnclosedElements()).stream()
                .filter(parent -> !parent.getModifiers().contains(Modifier.PRIVATE))
                .min(Comparator.comparing(parent -> parent.getParameters().size()))
                .map(parent -> (ExecutableType) types.asMemberOf((DeclaredType) type.getSuperclass(), parent))
                .map(parent -> parent.getParameterTypes().stream()
                        .map(parameter -> "(" + parameter + ") playbench.Stub.call(null, \"" + label() + "\")")
                        .collect(Collectors.joining(", ", "{ super(", ");" + body.substring(1))))
                .orElse(body);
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
        compilation.replace(file, tree, owner.getSimpleName() + "() " + constructorStub());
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

    static String stub(String name, boolean answers) {
        return answers ? "{ return playbench.Stub.call(this, \"" + name + "\"); }"
                : "{ throw playbench.Stub.failure(\"" + name + "\"); }";
    }
}
