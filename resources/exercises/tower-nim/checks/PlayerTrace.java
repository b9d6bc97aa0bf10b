package playbench;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The driver that asks a player about one tower, and writes down each call that it makes on a stack.
 * The kit's PureStack is compiled with a call of note at the start of each method.
 */
public final class PlayerTrace {
    private static final int MOST_STEPS = 300;
    private static PlayerTrace current;

    private final Build build;
    private final List<Object> steps = Collections.synchronizedList(new ArrayList<>());
    private final List<Object> stacks = new ArrayList<>();

    PlayerTrace(Build build) {
        this.build = build;
    }

    /** Calls that the kit itself makes are passed over. */
    public static void note(Object stack, String method, Object element) {
        PlayerTrace trace = current;
        if (trace != null && trace.steps.size() < MOST_STEPS) {
            StackTraceElement caller = new Throwable().getStackTrace()[2];
            String line = trace.build.studentsLine(new StackTraceElement[] {caller});
            if (!line.isEmpty()) {
                trace.add(stack, method, element, line);
            }
        }
    }

    /** Returns the sticks taken, or why the move is illegal. The steps are the call's progress. */
    Object move(String playerClass, String towerTopFirst) throws ReflectiveOperationException {
        int[] piles = Arrays.stream(towerTopFirst.split(" ")).mapToInt(Integer::parseInt).toArray();
        Session.beginStep(() -> new ArrayList<>(steps));
        current = this;
        try {
            return PlayerHost.moverFor(PlayerHost.makePlayer(playerClass, build), 0, build).apply(piles, piles.length);
        } finally {
            current = null;
        }
    }

    private void add(Object stack, String method, Object element, String line) {
        if (stacks.stream().noneMatch(known -> known == stack)) {
            stacks.add(stack);
        }
        int number = 0;
        while (stacks.get(number) != stack) {
            number++;
        }
        steps.add(Json.object("stack", number, "method", method, "element", Session.show(element), "before", bottomFirst(stack),
                "line", line, "printed", Session.printed()));
        Session.beginStep(() -> new ArrayList<>(steps));
    }

    private static List<String> bottomFirst(Object stack) {
        Object[] elements = {};
        int size = 0;
        for (Field field : Contents.fieldsOf(stack.getClass())) {
            if (field.getDeclaringClass().getSimpleName().equals("PureStack")) {
                elements = field.getName().equals("elements") ? (Object[]) Contents.valueOf(field, stack) : elements;
                size = field.getName().equals("size") ? (Integer) Contents.valueOf(field, stack) : size;
            }
        }
        List<String> texts = new ArrayList<>();
        Arrays.stream(elements, 0, size).forEach(element -> texts.add(Session.show(element)));
        return texts;
    }
}
