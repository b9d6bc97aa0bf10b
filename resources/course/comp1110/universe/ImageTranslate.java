package comp1110.universe;

/** The same picture, moved against its pin. */
public class ImageTranslate extends Image {
    public ImageTranslate(Image image, int x, int y) {
        super(image.drawing.moved(x, y));
    }
}
