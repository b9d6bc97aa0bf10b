package playbench;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;

/**
 * Holds a student's classes, and makes calls on them. JavaSession.h is the other end.
 *
 * <p>Each request starts with a word.
 * "load" is followed by a password and the classes, as Build reads them.
 * "call" is followed by a driver's class, one of its methods, a count, and that many arguments.
 * "play" is followed by a player's class, and then by towers for PlayerHost.
 *
 * <p>A driver is a class of ours that calls the student's code. One is made for each load, with the
 * Build if its constructor takes one. The input ends when a call's time is up.
 *
 * <p>The output is events in JSON. Each line starts with the password, so nothing that a student
 * writes can pass for one. Then comes "+" if the event goes on in the next line, or else "=".
 */
public final class Session {
    private static final int LINE_LENGTH = 60_000;
    private static final int LONGEST_TEXT = 1000;
    private static final Streams STREAMS = new Streams();
    private static final Printed PRINTED = new Printed();
    private static final BlockingQueue<Call> CALLS = new LinkedBlockingQueue<>();
    private static final Map<String, Object> DRIVERS = new HashMap<>();

    private static volatile String password;
    private static volatile Build build;
    private static volatile boolean isCalling;
    private static volatile Supplier<Object> progress;

    /** Given up when the student's code has taken all the rest, so that we can say so. */
    private static byte[] spareMemory = new byte[1 << 20];

    private static final class Call {
        final String driver = STREAMS.readText();
        final String method = STREAMS.readText();
        final byte[][] arguments = new byte[STREAMS.readNumber()][];

        Call() throws IOException {
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = STREAMS.readBytes();
            }
        }
    }

    private Session() {}

    /** Calls run on the main thread, so that another is free to see the input end. */
    public static void main(String[] arguments) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stopCall("exited")));
        new Thread(Session::readRequests).start();
        while (true) {
            try {
                perform(CALLS.take());
            } catch (InterruptedException theStudentsDoing) {
                continue;
            } catch (RuntimeException | Error broken) {
                broken.printStackTrace(Streams.ERRORS);
                Runtime.getRuntime().halt(1);
            }
        }
    }

    /** Starts a step of a call. Its report has what is printed from now on, and what `step` then gives. */
    public static void beginStep(Supplier<Object> step) {
        PRINTED.forget();
        progress = step;
    }

    /** What the present step has printed so far. */
    public static String printed() {
        return PRINTED.toString();
    }

    /** A value as Java source would write it. No toString of the student's is called. */
    public static String show(Object value) {
        if (value instanceof String) {
            String text = (String) value;
            return "\"" + (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text)
                    .replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
        }
        boolean isPlain = value == null || value instanceof Boolean || value instanceof Character
                || (value instanceof Number && value.getClass().getClassLoader() == null);
        return isPlain ? String.valueOf(value) : "a " + value.getClass().getSimpleName();
    }

    /** Adds to an event what is known of the present step. */
    static Map<String, Object> withStep(Map<String, Object> event) {
        event.put("printed", printed());
        event.put("stub", Stub.lastCalled);
        event.put("progress", progress == null ? null : progress.get());
        return event;
    }

    static void freeSpareMemory() {
        spareMemory = null;
    }

    static synchronized void tell(Map<String, Object> event) {
        String text = Json.write(event);
        StringBuilder lines = new StringBuilder("\n");
        for (int from = 0; from < text.length(); from += LINE_LENGTH) {
            int to = Math.min(from + LINE_LENGTH, text.length());
            lines.append(password).append(to < text.length() ? '+' : '=').append(text, from, to).append('\n');
        }
        try {
            STREAMS.write(lines.toString());
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static void readRequests() {
        try {
            while (true) {
                String request = STREAMS.readText();
                if (request.equals("load")) {
                    load();
                } else if (request.equals("call")) {
                    CALLS.add(new Call());
                } else {
                    Streams.printTo(Streams.ERRORS);
                    new PlayerHost(build).play(STREAMS.readText(), STREAMS);
                }
            }
        } catch (IOException inputEnded) {
            stopCall("late");
        } catch (RuntimeException | Error thrown) {
            thrown.printStackTrace(Streams.ERRORS);
        } finally {
            Runtime.getRuntime().halt(0); // a student's own threads must not keep us waiting
        }
    }

    private static void load() throws IOException {
        if (build != null && build.hasThrownError()) {
            Runtime.getRuntime().halt(0);
        }
        password = STREAMS.readText();
        build = new Build(STREAMS);
        DRIVERS.clear();
        Stub.standIn = null;
        Streams.printTo(PRINTED);
        tell(Json.object("event", "loaded"));
    }

    private static void perform(Call call) {
        beginStep(null);
        Stub.lastCalled = null;
        isCalling = true;
        Map<String, Object> event;
        try {
            event = Json.object("event", "returned", "value", invoke(call));
        } catch (Throwable thrown) {
            if (Build.unwrap(thrown) instanceof OutOfMemoryError) {
                freeSpareMemory();
            }
            event = eventFor(build.causeOf(thrown));
        }
        isCalling = false;
        tell(withStep(event));
    }

    /** A driver says with one of these two that the work lacks something, or gave something unusable. */
    private static Map<String, Object> eventFor(Throwable error) {
        String line = build.studentsLine(error);
        if (line.isEmpty() && (error instanceof NoSuchMethodException || error instanceof AssertionError)) {
            return Json.object("event", "unusable", "message", error instanceof AssertionError ? error.getMessage()
                    : "There is no " + error.getMessage() + ".");
        }
        List<String> kinds = new ArrayList<>();
        for (Class<?> kind = error.getClass(); kind != Object.class; kind = kind.getSuperclass()) {
            kinds.add(kind.getName());
        }
        return Json.object("event", "threw", "exception", kinds, "message", Build.wordsOf(error), "line", line);
    }

    private static Object invoke(Call call) throws ReflectiveOperationException {
        if (!DRIVERS.containsKey(call.driver)) {
            Constructor<?> constructor = build.sharedLoader().loadClass(call.driver).getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            DRIVERS.put(call.driver, constructor.getParameterCount() == 0 ? constructor.newInstance() : constructor.newInstance(build));
        }
        Object driver = DRIVERS.get(call.driver);
        for (Method method : driver.getClass().getDeclaredMethods()) {
            if (method.getName().equals(call.method) && method.getParameterCount() == call.arguments.length) {
                Object[] arguments = new Object[call.arguments.length];
                for (int i = 0; i < arguments.length; i++) {
                    arguments[i] = method.getParameterTypes()[i] == String.class
                            ? new String(call.arguments[i], StandardCharsets.UTF_8) : call.arguments[i];
                }
                method.setAccessible(true);
                return method.invoke(driver, arguments);
            }
        }
        throw new NoSuchMethodException(call.driver + "." + call.method);
    }

    private static void stopCall(String event) {
        if (isCalling) {
            freeSpareMemory();
            try {
                tell(withStep(Json.object("event", event, "line", build.lineUnderWay())));
            } finally {
                Runtime.getRuntime().halt(0);
            }
        }
    }
}
