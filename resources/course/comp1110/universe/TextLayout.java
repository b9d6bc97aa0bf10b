package comp1110.universe;

import java.util.ArrayList;
import java.util.List;
import playbench.course.Figure;

/** Breaks a text into lines. It uses no font, so that a text has the same size on every computer. */
record TextLayout(int size, String font, FontStyle style) {
    private static final double LINE_HEIGHT = 1.164;

    /** A width of 0 sets no limit. */
    Figure layOut(String text, int width, int argb, TextAlign align) {
        if (text.isEmpty() || size <= 0) {
            throw new IllegalArgumentException("A text needs at least one letter, and a size of at least 1.");
        }
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\n")) {
            String line = "";
            for (String word : paragraph.split("(?<= )")) {
                if (width > 0 && !line.isEmpty() && widthOf(line + word.trim()) > width) {
                    lines.add(line.stripTrailing());
                    line = "";
                }
                line += word;
            }
            lines.add(line);
        }
        int widest = (int) Math.round(lines.stream().mapToDouble(this::widthOf).max().orElse(0));
        return new Figure(Figure.Kind.TEXT, Figure.centred(widest, (int) Math.round(LINE_HEIGHT * size * lines.size())), argb, 0,
                String.join("\n", lines), String.join("\n", String.valueOf(size), style.name(), align.name(), font));
    }

    /** About as wide as a usual font has it. */
    private double widthOf(String line) {
        double letters = "Monospaced".equalsIgnoreCase(font) ? 0.6 * line.length()
                : line.chars().mapToDouble(letter -> " .,:;!'|()IJfijlrt".indexOf(letter) >= 0 ? 0.32
                        : "MWmw@%".indexOf(letter) >= 0 ? 0.9 : Character.isUpperCase(letter) ? 0.7 : 0.62).sum();
        return letters * size * (style == FontStyle.BOLD || style == FontStyle.ITALICBOLD ? 1.12 : 1);
    }
}
