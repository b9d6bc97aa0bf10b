package playbench;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The classes of one compilation. They arrive on standard input, and come before the class path,
 * so no other class of the same name can ever be tested in their place.
 */
final class Build {
    private final Map<String, byte[]> classes = new HashMap<>();
    private final Set<String> studentClasses = new HashSet<>();
    private final ClassLoader sharedLoader = newLoader();
    private volatile boolean hasThrownError = false;
    private Throwable startFailure;

    /** Reads the student's classes and then the provided ones: a count, and each name and bytes. */
    Build(Streams streams) throws IOException {
        readClasses(streams);
        classes.keySet().removeIf(Build::isReserved);
        studentClasses.addAll(classes.keySet());
        readClasses(streams);
    }

    /** A student's class cannot stand in for JUnit's, or for one of these. */
    private static boolean isReserved(String name) {
        for (String prefix : new String[] {"playbench.", "junit.", "org.junit.", "org.hamcrest.", "org.opentest4j."}) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    private void readClasses(Streams streams) throws IOException {
        for (int count = streams.readNumber(); count > 0; count--) {
            classes.put(streams.readText(), streams.readBytes());
        }
    }

    Set<String> studentClasses() {
        return studentClasses;
    }

    /** A provided class, in whatever package it was brought to. Null when it is not in this build. */
    String findProvided(String ending) {
        for (String name : classes.keySet()) {
            if (!studentClasses.contains(name) && name.endsWith(ending)) {
                return name;
            }
        }
        return null;
    }

    /** For drivers that need the classes loaded only once. */
    ClassLoader sharedLoader() {
        return sharedLoader;
    }

    /** Each loader has static fields of its own. */
    ClassLoader newLoader() {
        return newLoader(Build.class.getClassLoader());
    }

    ClassLoader newLoader(ClassLoader parent) {
        return new ClassLoader(parent) {
            @Override
            protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) {
                    return super.loadClass(name, resolve);
                }
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }

            /** So that a test can load the student's classes afresh. */
            @Override
            public InputStream getResourceAsStream(String path) {
                String name = path.replaceFirst("\\.class$", "").replace('/', '.');
                return studentClasses.contains(name) ? new ByteArrayInputStream(classes.get(name)) : super.getResourceAsStream(path);
            }
        };
    }

    /** Calls a method or a constructor of the student's, and notes any Error that comes of it. */
    Object invoke(Executable member, Object receiver, Object... arguments) throws ReflectiveOperationException {
        try {
            return member instanceof Method ? ((Method) member).invoke(receiver, arguments) : ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException | Error thrown) {
            causeOf(thrown);
            throw thrown;
        }
    }

    /** A stack overflow can leave a class of the JDK's half made, so no other work may use this JVM. */
    boolean hasThrownError() {
        return hasThrownError;
    }

    /** What the student's code threw. Java tells only the first call why a class could not start. */
    Throwable causeOf(Throwable thrown) {
        Throwable error = unwrap(thrown);
        hasThrownError |= error instanceof VirtualMachineError || error instanceof LinkageError;
        if (thrown instanceof ExceptionInInitializerError || thrown.getCause() instanceof ExceptionInInitializerError) {
            startFailure = error;
        }
        return error instanceof NoClassDefFoundError && startFailure != null ? startFailure : error;
    }

    /** What was thrown, and the first line of the student's own that it passed through. */
    String describe(Throwable thrown) {
        Throwable error = causeOf(thrown);
        String line = studentsLine(error);
        return line.isEmpty() ? wordsOf(error) : line + ": " + wordsOf(error);
    }

    /** A failed cast ends by naming modules and loaders, which tells a student nothing. */
    static String wordsOf(Throwable error) {
        String text = error.toString();
        return error instanceof ClassCastException && text.contains(" (") ? text.substring(0, text.indexOf(" (")) : text;
    }

    /** Where a stack overflows is chance, so that error gets the line that calls itself. */
    String studentsLine(Throwable error) {
        StackTraceElement[] stack = error.getStackTrace();
        List<StackTraceElement> frames = Arrays.asList(stack);
        return studentsLine(error instanceof StackOverflowError
                ? frames.stream().distinct().filter(frame -> Collections.frequency(frames, frame) > 1)
                        .sorted(Comparator.comparing(StackTraceElement::toString)).toArray(StackTraceElement[]::new)
                : stack);
    }

    /** The innermost, as "Counter.java:12"; or "". */
    String studentsLine(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (studentClasses.contains(frame.getClassName())) {
                return frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }

    /** Where any thread is in the student's code; "" when none is. */
    String lineUnderWay() {
        return Thread.getAllStackTraces().values().stream().map(this::studentsLine).filter(line -> !line.isEmpty())
                .findFirst().orElse("");
    }

    boolean isProvided(String className) {
        return classes.containsKey(className) && !studentClasses.contains(className);
    }

    static Throwable unwrap(Throwable thrown) {
        boolean wrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        return wrapper && thrown.getCause() != null ? unwrap(thrown.getCause()) : thrown;
    }
}
