import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Calls one library's functions with arguments that follow from a seed and the parameters' types. */
final class SeededCalls {
    private static final int CANVAS = 240;
    private static final String[] TEXTS = {"", " ", "a", "an", "banana", " Two Words ", "a.n", "12", "-7", "+3", " 4", "1.5", "1e3", "99999999999",
        "true", "TRUE", "NaN", "%d of %s", "\u2003é\t", "2025S1-2", "2025S1-3", "2025S1-7", "2025S1-8"};
    private static final String[] DATE_TEXTS = {"UTC", "Asia/Tokyo", "America/New_York", "Nowhere", "yyyy-MM-dd", "2024-02-29", "yyyy-MM-dd HH:mm:ss",
        "2023-12-31 23:59:58", "yyyy-MM-dd HH:mm VV", "2023-12-31 23:59 Asia/Tokyo"};

    /** A result in words; and for an image, its pixels. */
    record Result(String arguments, String text, boolean isAboutImage, int[] pixels) {
        /** Their sizes of curved shapes have rounding errors, so each measure may be out by 2, and pixels at an edge may differ. */
        boolean agreesWith(Result other) {
            if (!isAboutImage || !text.replaceAll("-?\\d+", "").equals(other.text.replaceAll("-?\\d+", ""))) {
                return text.equals(other.text);
            }
            int[] numbers = numbersIn(text);
            int[] others = numbersIn(other.text);
            long painted = IntStream.range(0, pixels.length).filter(i -> pixels[i] != -1 || other.pixels[i] != -1).count();
            return IntStream.range(0, numbers.length).allMatch(i -> Math.abs(numbers[i] - others[i]) <= 2)
                    && IntStream.range(0, pixels.length).filter(i -> pixels[i] != other.pixels[i]).count() <= 12 * Math.sqrt(painted);
        }

        private static int[] numbersIn(String words) {
            return Pattern.compile("-?\\d+").matcher(words).results().mapToInt(number -> Integer.parseInt(number.group())).toArray();
        }
    }

    final ClassLoader loader;
    private final boolean isOurs;
    private final List<String> made = new ArrayList<>();
    private Method called;

    SeededCalls(String folder, String ourFolder) throws Exception {
        loader = new URLClassLoader(new URL[] {new File(folder).toURI().toURL()});
        isOurs = folder.equals(ourFolder);
    }

    Result call(Method method, int seed) throws Exception {
        called = method;
        made.clear();
        Random random = new Random(new Random(seed).nextLong());
        Object[] arguments = argumentsFor(method.getGenericParameterTypes(), random);
        boolean isImage = method.getDeclaringClass().getSimpleName().equals("Image");
        String shown = isImage ? String.join("; ", made) + " | " : "";
        shown += show(arguments, Object[].class, random);
        try {
            boolean isTest = method.getDeclaringClass().getSimpleName().equals("Comp1110Unit");
            if (isTest) {
                run("testing.Comp1110Unit", "runAsTest", (Runnable) () -> {}); // which sets the counts to 0
            }
            Object result = method.invoke(null, arguments);
            String text = isTest ? run("testing.Comp1110Unit", "getPassedTests") + " of " + run("testing.Comp1110Unit", "getRunTests")
                    : method.getReturnType() == void.class ? show(arguments, Object[].class, random) : show(result, method.getGenericReturnType(), random);
            return new Result(shown, text, isImage, method.getReturnType().getSimpleName().equals("Image") ? pixelsOf(result) : new int[0]);
        } catch (InvocationTargetException thrown) {
            // Only the library's own public exceptions are told apart.
            Class<?> type = thrown.getCause().getClass();
            return new Result(shown, "throws " + (type.getName().startsWith("comp1110") && Modifier.isPublic(type.getModifiers()) ? type : ""), false, new int[0]);
        }
    }

    private Object[] argumentsFor(Type[] types, Random random) throws Exception {
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = make(types[i], random);
        }
        return arguments;
    }

    private Object make(Type type, Random random) throws Exception {
        if (type instanceof WildcardType wild) {
            return make(wild.getUpperBounds()[0], random);
        }
        Type element = type instanceof GenericArrayType array ? array.getGenericComponentType() : type instanceof Class<?> plain ? plain.getComponentType() : null;
        if (element != null) {
            Object array = Array.newInstance(rawOf(element), random.nextInt(6));
            for (int i = 0; i < Array.getLength(array); i++) {
                Array.set(array, i, make(element, random));
            }
            return array;
        }
        Class<?> raw = rawOf(type);
        Type[] parts = type instanceof ParameterizedType generic ? generic.getActualTypeArguments() : new Type[0];
        boolean isImage = called.getDeclaringClass().getSimpleName().equals("Image");
        boolean isDate = called.getName().matches(".*(Date|Zone).*");
        return switch (raw.getSimpleName()) {
            case "int", "Integer" -> isImage ? random.nextInt(-10, 90) : isDate ? random.nextInt(0, 15) : random.nextInt(-2, 8);
            case "long", "Long" -> (long) random.nextInt(-500, 500);
            case "double", "Double" -> isImage ? random.nextInt(-20, 21) / 10.0 + 0.05 : random.nextInt(-12, 13) / 4.0 * (random.nextInt(9) == 0 ? 1e10 : 1);
            case "float" -> random.nextInt(-12, 13) / 4f;
            case "boolean", "Boolean" -> random.nextBoolean();
            case "String", "CharSequence" -> raw == String.class && called.getDeclaringClass().isEnum() ? "SOLID" : pick(isDate ? DATE_TEXTS : TEXTS, random);
            case "Object" -> type == Object.class ? pick(new Object[] {1, 1L, 1.0, 0.3, 0.1 + 0.2, 0.31, "1", null}, random) : random.nextInt(5);
            case "Pair" -> type("lib.Pair").getConstructors()[0].newInstance(argumentsFor(parts, random));
            case "Maybe" -> random.nextInt(3) == 0 ? type("lib.Nothing").getConstructor().newInstance()
                    : type("lib.Something").getConstructors()[0].newInstance(argumentsFor(parts, random));
            case "ConsList" -> {
                Type[] elements = new Type[random.nextInt(6)];
                Arrays.fill(elements, parts[0]);
                yield run("lib.Functions", "MakeList", (Object) argumentsFor(elements, random));
            }
            case "Map" -> {
                Map<Object, Object> map = new HashMap<>();
                random.ints(3, 0, 5).forEach(key -> map.put(key, 10 * key));
                yield map;
            }
            case "Date" -> run("lib.Functions", "GetDate", random.nextInt(2022, 2026), random.nextInt(1, 13), random.nextInt(1, 29), DATE_TEXTS[random.nextInt(3)]);
            case "DateTime" -> run("lib.Functions", "GetDateTime", random.nextInt(2022, 2026), random.nextInt(1, 13), random.nextInt(1, 29), random.nextInt(24),
                    random.nextInt(60), random.nextInt(60), 500 * random.nextInt(2), DATE_TEXTS[random.nextInt(3)]);
            case "Colour" -> pick(type("universe.Colour").getFields(), random, java.lang.reflect.Field::getName).get(null);
            case "Image" -> image(random, 2);
            default -> raw.isEnum() ? pick(raw.getEnumConstants(), random) : function(raw, parts, random.nextLong());
        };
    }

    /** Each part is made anew, since the course's Overlay changes the size of an image that is used again. */
    private Object image(Random random, int depth) throws Exception {
        int kind = random.nextInt(depth == 0 ? 2 : 7);
        int x = random.nextInt(4, 80);
        int y = random.nextInt(4, 80);
        String name = new String[] {"Rectangle", "Ellipse", "PlaceXY", "OverlayXY", "Place", "Overlay", "MovePinTo"}[kind];
        Object[] arguments = kind < 2 ? new Object[] {x, y, make(type("universe.Colour"), random)}
                : kind == 6 ? new Object[] {image(random, depth - 1), x, y}
                : Arrays.copyOf(new Object[] {image(random, depth - 1), image(random, depth - 1), x, y}, kind < 4 ? 4 : 2);
        made.add(name + (kind == 4 || kind == 5 ? "" : " " + x + " " + y));
        return run("universe.Image", name, arguments);
    }

    /** Its result follows from its arguments. As an order for Sort, it compares their halves. */
    private Object function(Class<?> type, Type[] parts, long seed) {
        return Proxy.newProxyInstance(loader, new Class<?>[] {type}, (proxy, method, arguments) -> {
            if (method.isDefault()) {
                return java.lang.reflect.InvocationHandler.invokeDefault(proxy, method, arguments);
            }
            return method.getReturnType() == void.class ? null : method.getName().equals("toString") ? "f"
                    : called.getName().equals("Sort") ? (Object) ((int) arguments[0] / 2 - (int) arguments[1] / 2)
                    : make(method.getReturnType() == boolean.class ? boolean.class : parts[parts.length - 1],
                            new Random(new Random(seed + Arrays.toString(arguments).hashCode()).nextLong()));
        });
    }

    private String show(Object value, Type type, Random random) throws Exception {
        if (value instanceof Object[] values) {
            List<String> texts = new ArrayList<>();
            for (Object each : values) {
                texts.add(show(each, Object.class, random));
            }
            return String.join(", ", texts);
        }
        if (rawOf(type).getPackageName().equals("java.util.function")) {
            Method method = Arrays.stream(rawOf(type).getMethods()).filter(each -> Modifier.isAbstract(each.getModifiers())).findFirst().get();
            Type[] parts = ((ParameterizedType) type).getActualTypeArguments();
            Type[] parameters = method.getParameterTypes()[0].isPrimitive() ? method.getParameterTypes() : Arrays.copyOf(parts, method.getParameterCount());
            return show(method.invoke(value, argumentsFor(parameters, random)), method.getReturnType() == boolean.class ? boolean.class : parts[parts.length - 1], random);
        }
        if (type("universe.Image").isInstance(value)) {
            return run("universe.Image", "GetImageWidth", value) + "x" + run("universe.Image", "GetImageHeight", value) + " pinned at "
                    + run("universe.Image", "GetImagePinX", value) + "," + run("universe.Image", "GetImagePinY", value);
        }
        return type("lib.Date").isInstance(value) ? value + " " + run("lib.Functions", "FormatDate", value, "HH:mm VV")
                : type("universe.Colour").isInstance(value) ? "a colour" : value instanceof String ? "\"" + value + "\"" : value + (value instanceof Long ? "L" : "");
    }

    /** With its pin in the middle of a white square. Their library paints its own; ours is painted from its sprites. */
    private int[] pixelsOf(Object image) throws Exception {
        Object white = run("universe.Image", "Rectangle", CANVAS, CANVAS, type("universe.Colour").getField("WHITE").get(null));
        Object whole = run("universe.Image", "PlaceXY", run("universe.Image", "MovePinTo", white, 0, 0), image, CANVAS / 2, CANVAS / 2);
        BufferedImage painted = new BufferedImage(CANVAS, CANVAS, BufferedImage.TYPE_INT_ARGB);
        if (isOurs) {
            Object drawing = invoke(loader.loadClass("playbench.course.Drawings"), null, "of", whole);
            for (Object sprite : (List<?>) invoke(loader.loadClass("playbench.course.Sprite"), null, "allIn", drawing)) {
                Object figure = part(sprite, "figure");
                Graphics2D pen = painted.createGraphics();
                pen.setClip((Shape) part(sprite, "clip"));
                pen.transform((AffineTransform) part(sprite, "transform"));
                pen.setColor(new Color((int) part(figure, "argb"), true));
                Shape outline = (Shape) part(figure, "outline");
                pen.fill((int) part(figure, "pen") == 0 ? outline : new BasicStroke((int) part(figure, "pen")).createStrokedShape(outline));
            }
        } else {
            File file = File.createTempFile("picture", ".png");
            run("universe.Image", "SavePNG", whole, file.getPath());
            painted = ImageIO.read(file);
            java.nio.file.Files.delete(file.toPath());
        }
        return painted.getRGB(0, 0, CANVAS, CANVAS, null, 0, CANVAS);
    }

    private static <T> T pick(T[] choices, Random random) {
        return choices[random.nextInt(choices.length)];
    }

    private static <T> T pick(T[] choices, Random random, java.util.function.Function<T, String> order) {
        Arrays.sort(choices, java.util.Comparator.comparing(order));
        return pick(choices, random);
    }

    private static Class<?> rawOf(Type type) {
        return type instanceof ParameterizedType generic ? (Class<?>) generic.getRawType() : type instanceof Class<?> plain ? plain : Object.class;
    }

    private Class<?> type(String name) throws ClassNotFoundException {
        return loader.loadClass("comp1110." + name);
    }

    private Object run(String owner, String name, Object... arguments) throws Exception {
        return invoke(type(owner), null, name, arguments);
    }

    private static Object part(Object record, String name) throws Exception {
        return invoke(record.getClass(), record, name);
    }

    /** Of the methods with that name and so many parameters, the one that takes these arguments. */
    private static Object invoke(Class<?> owner, Object receiver, String name, Object... arguments) throws Exception {
        for (Method method : owner.getMethods()) {
            try {
                if (method.getName().equals(name) && method.getParameterCount() == arguments.length) {
                    return method.invoke(receiver, arguments);
                }
            } catch (IllegalArgumentException otherTypes) {
                continue;
            }
        }
        throw new NoSuchMethodException(name);
    }
}
