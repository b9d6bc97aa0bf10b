package playbench.course;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Reads the structure of an Image: one of our kit's, or one of the course's own library. */
public final class Drawings {
    private Drawings() {}

    /** Throws UnsupportedOperationException for an image of a kind that is not known. */
    public static Drawing of(Object image) {
        return has(image.getClass(), "drawing") ? field(image, "drawing") : of(image, new IdentityHashMap<>());
    }

    private static Drawing of(Object image, Map<Object, Drawing> known) {
        if (!known.containsKey(image)) {
            known.put(image, convert(image, known));
        }
        return known.get(image);
    }

    /** The course's library has no public way to look inside an image. */
    private static Drawing convert(Object image, Map<Object, Drawing> known) {
        Area area = field(image, "area");
        String kind = image.getClass().getSimpleName();
        return switch (kind) {
            case "Rectangle" -> new Figure(Figure.Kind.RECTANGLE, area.getBounds2D(), argbOf(image), penOf(image));
            case "Ellipse" -> Figure.ellipse(area.getBounds2D(), argbOf(image), penOf(image));
            case "Polygon" -> new Figure(Figure.Kind.PATH, field(image, "polygon"), argbOf(image), penOf(image));
            case "Text" -> new Figure(Figure.Kind.TEXT, area.getBounds2D(), 0xff000000, 0, field(image, "text"), "");
            case "ImageImage" -> new Figure(Figure.Kind.PICTURE, area.getBounds2D(), 0xff000000, 0);
            case "ImageTranslate" -> of(field(image, "image"), known).moved(number(image, "translationX"), number(image, "translationY"));
            case "RotatedImage" -> of(field(image, "image"), known).transformed(AffineTransform.getRotateInstance(number(image, "theta")));
            case "ScaledImage" -> of(field(image, "image"), known).transformed(AffineTransform.getScaleInstance(number(image, "sx"), number(image, "sy")));
            case "MaskedImage" -> of(field(image, "image"), known).masked(area);
            case "Line" -> of(field(image, "base"), known);
            case "ImagePlace", "ImageOverlay" -> {
                Drawing all = of(field(image, "baseImage"), known);
                for (Object layer : Drawings.<List<?>>field(image, "images")) {
                    Drawing top = of(field(layer, "image"), known).moved(number(layer, "x"), number(layer, "y"));
                    all = kind.equals("ImagePlace") ? Drawing.placed(all, top) : Drawing.overlaid(all, top);
                }
                yield all;
            }
            default -> throw new UnsupportedOperationException("An image of the class " + kind + " cannot be read.");
        };
    }

    private static int argbOf(Object image) {
        return Drawings.<Color>field(image, "color").getRGB();
    }

    private static int penOf(Object image) {
        return String.valueOf(Drawings.<Object>field(image, "mode")).equals("OUTLINE") ? 1 : 0;
    }

    private static double number(Object owner, String name) {
        return Drawings.<Number>field(owner, name).doubleValue();
    }

    private static boolean has(Class<?> type, String name) {
        return find(type, name) != null;
    }

    private static Field find(Class<?> type, String name) {
        return type == null ? null : Arrays.stream(type.getDeclaredFields()).filter(field -> field.getName().equals(name)).findFirst()
                .orElseGet(() -> find(type.getSuperclass(), name));
    }

    @SuppressWarnings("unchecked") // each caller knows its field's type
    private static <T> T field(Object owner, String name) {
        try {
            Field field = find(owner.getClass(), name);
            field.setAccessible(true);
            return (T) field.get(owner);
        } catch (IllegalAccessException | NullPointerException absent) {
            throw new UnsupportedOperationException("An image of the class " + owner.getClass().getSimpleName() + " cannot be read.", absent);
        }
    }
}
