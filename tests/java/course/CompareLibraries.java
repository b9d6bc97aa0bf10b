import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Compares our kit with the course's library: every public signature, and the results of seeded calls.
 * The arguments are the folders of their classes and of ours, and the number of calls of each function.
 */
public final class CompareLibraries {
    /** Their results are not fixed by their arguments, or they are meant to do nothing in our kit. */
    private static final String NOT_CALLED = "RandomNumber|Current.*|Set.*ErrorHandler|ExplainException|BigBang|ShowImage|Save.*|FromFile|Text|main|get.*Tests";

    private CompareLibraries() {}

    public static void main(String[] arguments) throws Exception {
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        SeededCalls theirs = new SeededCalls(arguments[0], arguments[1]);
        SeededCalls ours = new SeededCalls(arguments[1], arguments[1]);
        Map<String, Object> theirMembers = publicMembers(arguments[0], theirs.loader);
        Map<String, Object> ourMembers = publicMembers(arguments[1], ours.loader);
        List<String> differences = new ArrayList<>();
        Set<String> signatures = new TreeSet<>(theirMembers.keySet());
        signatures.addAll(ourMembers.keySet());
        int calls = 0;
        for (String signature : signatures) {
            if (!theirMembers.containsKey(signature) || !ourMembers.containsKey(signature)) {
                differences.add((ourMembers.containsKey(signature) ? "only ours: " : "only theirs: ") + signature);
            } else if (ourMembers.get(signature) instanceof Method method && Modifier.isStatic(method.getModifiers()) && !method.getName().matches(NOT_CALLED)) {
                List<String> wrong = new ArrayList<>();
                for (int seed = 0; seed < Integer.parseInt(arguments[2]); seed++, calls++) {
                    SeededCalls.Result their = theirs.call((Method) theirMembers.get(signature), seed);
                    SeededCalls.Result our = ours.call(method, seed);
                    if (!our.agreesWith(their)) {
                        wrong.add(String.format("%s(%s)%n    theirs: %s%n    ours:   %s", method.getName(), our.arguments(), their.text(), our.text()));
                    }
                }
                wrong.stream().min((one, other) -> one.length() - other.length()).ifPresent(first -> differences.add(wrong.size() + " like " + first));
            }
        }
        differences.forEach(out::println);
        out.printf("%d signatures and %d calls were compared, with %d differences.%n", signatures.size(), calls, differences.size());
        out.flush();
        Runtime.getRuntime().halt(differences.isEmpty() ? 0 : 1);
    }

    private static Map<String, Object> publicMembers(String folder, ClassLoader loader) throws Exception {
        Map<String, Object> members = new TreeMap<>();
        for (String part : new String[] {"lib", "testing", "universe"}) {
            try (Stream<Path> files = Files.list(Path.of(folder, "comp1110", part))) {
                for (File file : files.map(Path::toFile).filter(each -> each.getName().endsWith(".class")).toList()) {
                    Class<?> type = loader.loadClass("comp1110." + part + "." + file.getName().replace(".class", ""));
                    if (Modifier.isPublic(type.getModifiers())) {
                        members.put(headerOf(type), type);
                        Stream.of(type.getDeclaredFields(), type.getDeclaredMethods(), type.getDeclaredConstructors()).<Member>flatMap(Arrays::stream)
                                .filter(member -> Modifier.isPublic(member.getModifiers()))
                                .forEach(member -> members.put(member instanceof Field field ? field.toGenericString() : ((Executable) member).toGenericString(), member));
                    }
                }
            }
        }
        return members;
    }

    private static String headerOf(Class<?> type) {
        return type.toGenericString() + " " + type.getGenericSuperclass() + Arrays.toString(type.getGenericInterfaces())
                + Arrays.toString(type.getPermittedSubclasses()) + Arrays.toString(type.getEnumConstants());
    }
}
