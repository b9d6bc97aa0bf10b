package playbench.course;

import comp1110.lib.Comp1110Exception;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Finds a picture in the working folder, which holds only the student's own, and reads its size. */
public final class PictureFiles {
    private static final long MOST_PIXELS = 16_000_000;
    private static final Map<String, Figure> LOADED = new HashMap<>();

    private PictureFiles() {}

    public static synchronized Figure load(String path) {
        return LOADED.computeIfAbsent(path, unused -> {
            try {
                return read(find(path));
            } catch (IOException problem) {
                throw new Comp1110Exception("The picture " + path + " cannot be used: " + problem.getMessage() + ".");
            }
        });
    }

    /** By its path, or else by its name. Capitals do not matter, as on most students' computers. */
    private static String find(String written) throws IOException {
        String path = written.replace('\\', '/').replaceFirst("^(\\./)+", "");
        List<String> files;
        try (Stream<Path> all = Files.walk(Path.of(""))) {
            files = all.filter(Files::isRegularFile).map(file -> file.toString().replace('\\', '/')).sorted().toList();
        }
        return Stream.of(path, path.substring(path.lastIndexOf('/') + 1)).flatMap(wanted -> files.stream().filter(wanted::equalsIgnoreCase))
                .findFirst().orElseThrow(() -> new IOException("it is not among the files that were handed in"));
    }

    private static Figure read(String path) throws IOException {
        if (new File(path).length() == 0) {
            throw new IOException("it is empty, or past the limit of 8 MiB for a picture and 32 MiB for all");
        }
        try (ImageInputStream input = new FileImageInputStream(new File(path))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, GIF or BMP file");
            }
            ImageReader reader = readers.next();
            reader.setInput(input);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                throw new IOException("it has more than 16 million pixels, which is the limit");
            }
            return new Figure(Figure.Kind.PICTURE, Figure.centred(reader.getWidth(0), reader.getHeight(0)), 0xff000000, 0, path, "");
        }
    }
}
