package playbench;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Writes maps, collections, texts and numbers as JSON in ASCII, and bytes as Base64. */
final class Json {
    private Json() {}

    static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    static String write(Object value) {
        if (value instanceof Map) {
            StringJoiner members = new StringJoiner(",", "{", "}");
            ((Map<?, ?>) value).forEach((key, member) -> members.add(write(key) + ":" + write(member)));
            return members.toString();
        }
        if (value instanceof Iterable) {
            StringJoiner elements = new StringJoiner(",", "[", "]");
            ((Iterable<?>) value).forEach(element -> elements.add(write(element)));
            return elements.toString();
        }
        if (value instanceof byte[]) {
            return "\"" + Base64.getEncoder().encodeToString((byte[]) value) + "\"";
        }
        return value instanceof String ? quoted((String) value) : String.valueOf(value);
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                json.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
            } else {
                json.append(letter);
            }
        }
        return json.append('"').toString();
    }
}
