#include "views/code/JavaHighlighter.h"

#include "views/theme/Theme.h"

#include <QRegularExpression>

namespace playbench {

void JavaHighlighter::highlightBlock(const QString& text) {
    enum Group { Comment = 1, CommentEnd, Literal, Keyword };
    enum State { Plain, InComment };
    static const QRegularExpression token(
        R"((//.*|/\*.*?(\*/|$)))"
        R"(|("(?:[^"\\]++|\\.)*+"?|'(?:[^'\\]++|\\.)*+'?|\b\d[\w.]*|\b(?:true|false|null)\b))"
        R"(|(@\w+|\b(?:abstract|assert|boolean|break|byte|case|catch|char|class|continue|default|do|)"
        R"(double|else|enum|extends|final|finally|float|for|if|implements|import|instanceof|int|)"
        R"(interface|long|new|package|private|protected|public|record|return|short|static|super|)"
        R"(switch|synchronized|this|throw|throws|try|var|void|while|yield)\b))");
    const theme::Colours& colours = theme::colours();
    // A comment that goes on from the line above is read as if it began here.
    const QString opening = previousBlockState() == InComment ? "/* " : "";
    setCurrentBlockState(Plain);
    for (const QRegularExpressionMatch& match : token.globalMatch(opening + text)) {
        const auto start =
            static_cast<int>(std::max<qsizetype>(0, match.capturedStart() - opening.size()));
        QColor colour = colours.muted;
        if (match.hasCaptured(Keyword)) {
            colour = colours.accent;
        } else if (match.hasCaptured(Literal)) {
            colour = colours.good;
        }
        setFormat(start, static_cast<int>(match.capturedEnd() - opening.size()) - start, colour);
        if (match.hasCaptured(CommentEnd) && match.capturedLength(CommentEnd) == 0) {
            setCurrentBlockState(InComment);
        }
    }
}

} // namespace playbench
