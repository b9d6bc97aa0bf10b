package playbench;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * Keeps javac warm for one team after another. It runs none of their code, and writes no file.
 *
 * <p>A request is a command, the class under test, its signatures joined by ";", and a count of
 * files, each with its name, role, home and text. The commands are "outline", "compile", "suite" for
 * work with JUnit tests, "tests" and "breaches". The last three take the classes that students write
 * as their signatures, and "suite" takes the names of SuiteEdits as its class.
 * The reply is JSON, cut into lines, and then an empty line.
 */
public final class CompilerService {
    private static final int LINE_LENGTH = 60_000;

    private CompilerService() {}

    public static void main(String[] arguments) throws IOException {
        Locale.setDefault(Locale.ROOT);
        Streams streams = new Streams();
        try {
            while (true) {
                String reply = Json.write(serve(streams));
                for (int from = 0; from < reply.length(); from += LINE_LENGTH) {
                    streams.write(reply.substring(from, Math.min(from + LINE_LENGTH, reply.length())) + "\n");
                }
                streams.write("\n");
            }
        } catch (EOFException noMoreRequests) {
            return;
        }
    }

    /** A byte that was not UTF-8 may lie in a name, where javac takes only letters. */
    private static SourceFile withReadableNames(SourceFile file) throws IOException {
        String text = file.getCharContent(true);
        boolean isRefused = text.indexOf(SourceFile.UNREADABLE) >= 0 && new Compilation(Collections.singletonList(file)).errors.stream()
                .anyMatch(error -> error.getCode().equals("compiler.err.illegal.char"));
        return isRefused ? new SourceFile(file.name, file.role, file.home, text.replace(SourceFile.UNREADABLE, SourceFile.UNREADABLE_LETTER)) : file;
    }

    private static Object serve(Streams streams) throws IOException {
        String command = streams.readText();
        String target = streams.readText();
        List<String> signatures = Arrays.asList(streams.readText().split(";"));
        List<SourceFile> files = new ArrayList<>();
        for (int count = streams.readNumber(); count > 0; count--) {
            files.add(withReadableNames(new SourceFile(streams.readText(), SourceFile.Role.valueOf(streams.readText()),
                    streams.readText(), streams.readText())));
        }
        if (command.equals("outline")) {
            List<Object> outlines = new ArrayList<>();
            for (SourceFile file : files) {
                outlines.add(Outline.describe(file));
            }
            return Json.object("files", outlines);
        }
        if (command.equals("tests")) {
            return TestFinder.describe(files, signatures);
        }
        if (command.equals("breaches")) {
            SuitePackages.arrange(files, signatures);
            return Breaches.describe(files, signatures);
        }
        if (command.equals("suite")) {
            SuiteEdits.apply(files, Arrays.asList(target.split(" ")));
            SuitePackages.arrange(files, signatures);
            return new SuiteRepair(files).compile();
        }
        Packages.arrange(files, target);
        return new Repair(files, target, signatures).compile();
    }
}
