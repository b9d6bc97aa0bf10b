package playbench;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Describes what an object's fields hold, for drawing. It calls none of the student's methods.
 * An array or a list is a column of slots. Nodes are a column too, in the order in which their links
 * lead. FieldPicture.h reads the result.
 */
final class FieldPicture {
    private static final int MOST_CELLS = 12;
    private static final int MOST_COLUMNS = 3;

    /** An object keeps its key from one picture to the next, so that the page can show it move. */
    private final Map<Object, String> keys = new IdentityHashMap<>();

    private final Set<Object> drawn = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Integer> numbers = new ArrayList<>();
    private List<Object> columns;
    private List<Object> variables;

    static String textOf(Object value) {
        return value instanceof EqualsCheck.Token ? ((EqualsCheck.Token) value).label() : Session.show(value);
    }

    Map<String, Object> of(Object owner) {
        columns = new ArrayList<>();
        variables = new ArrayList<>();
        drawn.clear();
        numbers.clear();
        drawn.add(owner);
        addVariables(owner, "");
        if (Contents.elementsOf(owner) != null) {
            addSlots("this", owner);
        }
        return Json.object("variables", variables, "columns", columns);
    }

    private void addVariables(Object owner, String prefix) {
        List<Field> fields = shownFields(owner);
        for (Field field : fields) {
            Object value = Contents.valueOf(field, owner);
            if (value instanceof Integer) {
                numbers.add((Integer) value);
            }
        }
        for (Field field : fields) {
            Object value = Contents.valueOf(field, owner);
            String name = (Modifier.isStatic(field.getModifiers()) ? "static " : "") + prefix + field.getName();
            boolean isNew = value != null && !drawn.contains(value) && columns.size() < MOST_COLUMNS;
            if (isNew && (value.getClass().isArray() || Contents.elementsOf(value) != null)) {
                addSlots(name, value);
            } else if (isNew && isNode(value) && holdsSlots(value)) {
                drawn.add(value);
                addVariables(value, prefix + field.getName() + ".");
            } else {
                if (isNew && isNode(value)) {
                    addChain(value);
                }
                variables.add(Json.object("name", name, "text", textOf(value), "to", isNode(value) ? keyOf(value) : null,
                        "index", value instanceof Integer ? value : null));
            }
        }
    }

    private void addSlots(String name, Object sequence) {
        drawn.add(sequence);
        List<?> listed = Contents.elementsOf(sequence);
        List<Object> items = listed == null ? new ArrayList<>() : new ArrayList<>(listed);
        for (int index = 0; listed == null && index < Array.getLength(sequence); index++) {
            items.add(Array.get(sequence, index));
        }
        List<Object> cells = new ArrayList<>();
        int next = 0;
        for (int index : indexesToShow(items)) {
            if (index > next) {
                cells.add(Json.object("key", name + " gap " + next, "is_gap", true));
            }
            cells.add(Json.object("key", name + " " + index, "index", index, "text", textOf(items.get(index))));
            next = index + 1;
        }
        String type = sequence.getClass().getSimpleName();
        columns.add(Json.object("name", name, "type", listed == null ? type.replace("[]", "[" + items.size() + "]") : type,
                "kind", listed == null ? "array" : "list", "cells", cells));
    }

    /** Of a long one: both ends, and the slots around the first and last element and around each int field. */
    private Set<Integer> indexesToShow(List<Object> items) {
        List<Integer> used = new ArrayList<>();
        for (int index = 0; index < items.size(); index++) {
            if (items.get(index) != null) {
                used.add(index);
            }
        }
        List<Integer> centres = new ArrayList<>(numbers);
        Collections.addAll(centres, 0, used.isEmpty() ? 0 : used.get(0), used.isEmpty() ? 0 : used.get(used.size() - 1));
        Set<Integer> shown = new TreeSet<>();
        int reach = items.size() <= MOST_CELLS ? MOST_CELLS : 2;
        for (int centre : centres) {
            for (long index = Math.max(0, (long) centre - reach); index <= Math.min(items.size() - 1, (long) centre + reach); index++) {
                shown.add((int) index);
            }
        }
        if (!items.isEmpty()) {
            shown.add(items.size() - 1);
        }
        return shown;
    }

    private void addChain(Object first) {
        List<Object> nodes = new ArrayList<>(Collections.singletonList(first));
        List<Object> cells = new ArrayList<>();
        drawn.add(first);
        while (cells.size() < Math.min(nodes.size(), MOST_CELLS)) {
            Object node = nodes.get(cells.size());
            List<String> texts = new ArrayList<>();
            List<Object> links = new ArrayList<>();
            for (Field field : shownFields(node)) {
                Object value = Contents.valueOf(field, node);
                if (isNode(value) || (value == null && Contents.isStudents(field.getType()))) {
                    links.add(Json.object("name", field.getName(), "to", value == null ? null : keyOf(value)));
                } else {
                    texts.add(textOf(value));
                }
                if (isNode(value) && drawn.add(value)) {
                    nodes.add(value);
                }
            }
            cells.add(Json.object("key", keyOf(node), "text", texts.isEmpty() ? textOf(node) : String.join(", ", texts), "links", links));
        }
        if (nodes.size() > cells.size()) {
            cells.add(Json.object("key", keyOf(nodes.get(cells.size())), "is_gap", true));
        }
        columns.add(Json.object("name", "", "type", first.getClass().getSimpleName(), "kind", "chain", "cells", cells));
    }

    /** Constants, and the fields that javac adds, would only be clutter. */
    private static List<Field> shownFields(Object owner) {
        List<Field> fields = Contents.fieldsOf(owner.getClass());
        fields.removeIf(field -> field.isSynthetic() || Contents.isConstant(field));
        return fields;
    }

    private static boolean isNode(Object value) {
        return value != null && Contents.isStudents(value.getClass());
    }

    /** It wraps an array or a list, and so is drawn as part of its owner. */
    private static boolean holdsSlots(Object wrapper) {
        return Contents.fieldValues(wrapper).stream()
                .anyMatch(value -> value != null && (value.getClass().isArray() || Contents.elementsOf(value) != null));
    }

    private String keyOf(Object node) {
        return keys.computeIfAbsent(node, unseen -> "node " + keys.size());
    }
}
