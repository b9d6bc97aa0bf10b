package playbench;

import java.util.Locale;

/** Two values as a student should see them: short, each on one line, and with the place where they differ. */
final class Difference {
    private static final int LONGEST_WHOLE = 200;
    private static final int LONGEST_WITH_LINES = 40;
    private static final int EASY_TO_COMPARE = 30;
    private static final int CONTEXT = 40;

    final String expected;
    final String actual;

    /** A sentence on where they differ; empty when that is plain to see. */
    final String note;

    /** Texts are shown in quotes. */
    Difference(String first, String second, boolean areTexts) {
        int at = 0;
        while (at < Math.min(first.length(), second.length()) && first.charAt(at) == second.charAt(at)) {
            at++;
        }
        int longest = Math.max(first.length(), second.length());
        boolean byLine = longest > LONGEST_WITH_LINES && (first + second).contains("\n");
        int lineStart = byLine ? first.lastIndexOf('\n', at - 1) + 1 : 0;
        expected = show(byLine ? lineAt(first, lineStart) : first, at - lineStart, areTexts);
        actual = show(byLine ? lineAt(second, lineStart) : second, at - lineStart, areTexts);

        String letters = "character " + (at - lineStart + 1) + ": expected " + nameOf(first, at) + ", and found " + nameOf(second, at) + ".";
        if (first.equals(second)) {
            note = "They print alike, but are not equal.";
        } else if (byLine) {
            long line = first.substring(0, lineStart).chars().filter(letter -> letter == '\n').count() + 1;
            note = "They first differ in line " + line + (lineStart == Math.min(first.length(), second.length()) ? "." : ", at " + letters);
        } else {
            boolean looksAlike = skeletonOf(first).equals(skeletonOf(second)) || isUnusual(first, at) || isUnusual(second, at);
            note = (areTexts && looksAlike) || at > EASY_TO_COMPARE ? "They first differ at " + letters : "";
        }
    }

    /** Without its line break. Null when the text has ended. */
    private static String lineAt(String text, int start) {
        int end = text.indexOf('\n', start);
        return start == text.length() ? null : text.substring(start, end < 0 ? text.length() : end);
    }

    private static String show(String text, int at, boolean isText) {
        if (text == null) {
            return "no more lines";
        }
        boolean isLong = text.length() > LONGEST_WHOLE || at > LONGEST_WHOLE - CONTEXT;
        int from = isLong ? Math.max(0, at - CONTEXT) : 0;
        int to = isLong ? Math.min(text.length(), at + CONTEXT) : text.length();
        String part = text.substring(from, to).replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t");
        return (from > 0 ? "..." : "") + (isText ? '"' + part + '"' : part) + (to < text.length() ? "..." : "");
    }

    /** Without what the eye passes over: spaces, punctuation and capitals. */
    private static String skeletonOf(String text) {
        return text.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT);
    }

    private static boolean isUnusual(String text, int at) {
        return at < text.length() && (text.charAt(at) < ' ' || text.charAt(at) > '~');
    }

    private static String nameOf(String text, int at) {
        if (at >= text.length()) {
            return "the end";
        }
        int letter = text.codePointAt(Character.isLowSurrogate(text.charAt(at)) && at > 0 ? at - 1 : at);
        int named = " \t\n\r".indexOf(letter);
        return named >= 0 ? new String[] {"a space", "a tab", "a line break", "a carriage return"}[named]
                : "'" + new String(Character.toChars(letter)) + "'" + (isUnusual(text, at) ? String.format(" (U+%04X)", letter) : "");
    }
}
