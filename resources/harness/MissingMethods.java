package playbench;

import com.sun.source.tree.ClassTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;

/** Writes stubs for the methods without which javac refuses a whole class. */
final class MissingMethods {
    /** The end of javac's code for it, whose start differs between versions. */
    static final String NO_MAIN = "class.does.not.have.main.method";

    private MissingMethods() {}

    /** Each stub's text, by its name in a report. Empty for any other error. */
    static Map<String, String> stubsFor(Compilation compilation, SourceFile file, ClassTree tree, Diagnostic<?> error) {
        Map<String, String> stubs = new LinkedHashMap<>();
        if (error.getCode().endsWith(NO_MAIN)) {
            String label = tree.getSimpleName() + ".main";
            stubs.put(label, "\nvoid main() " + Member.stub(label, false));
        }
        if (!error.getCode().equals("compiler.err.does.not.override.abstract")) {
            return stubs;
        }
        Elements elements = compilation.task.getElements();
        TypeElement type = compilation.elementOf(file, tree);
        List<ExecutableElement> methods = ElementFilter.methodsIn(elements.getAllMembers(type));
        for (ExecutableElement method : methods) {
            if (method.getModifiers().contains(Modifier.ABSTRACT) && methods.stream().noneMatch(other -> elements.overrides(other, method, type))) {
                String label = tree.getSimpleName() + "." + method.getSimpleName();
                ExecutableType signature = (ExecutableType) compilation.task.getTypes().asMemberOf((DeclaredType) type.asType(), method);
                stubs.merge(label, header(method, signature) + Member.stub(label, false), String::concat);
            }
        }
        return stubs;
    }

    private static String header(ExecutableElement method, ExecutableType signature) {
        StringJoiner variables = new StringJoiner(", ", "<", "> ").setEmptyValue("");
        signature.getTypeVariables().forEach(variable -> variables.add(variable + " extends " + variable.getUpperBound()));
        StringJoiner parameters = new StringJoiner(", ", "(", ") ");
        for (int i = 0; i < signature.getParameterTypes().size(); i++) {
            parameters.add(signature.getParameterTypes().get(i) + " parameter" + i);
        }
        return " public " + variables + signature.getReturnType() + " " + method.getSimpleName() + parameters;
    }
}
