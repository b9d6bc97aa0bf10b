#include "views/code/SourceView.h"

#include "views/theme/Theme.h"

#include <QScrollBar>
#include <QTextBlock>

namespace playbench {

SourceView::SourceView(const QString& name) : CodeView(name) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(false);
    setFont(theme::font(theme::Type::Code, 12)); // so that most lines fit beside a report
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
}

void SourceView::showLines(const NumberedLines& lines) {
    constexpr qsizetype longestLine = 2000; // Qt lays out a whole line, however little is in sight
    m_lines = lines;
    QStringList texts;
    for (const NumberedLine& line : lines) {
        // Qt would start a new line at this sign, and Java does not.
        texts << line.text.left(longestLine).replace(QChar::ParagraphSeparator, ' ') +
                     (line.text.size() > longestLine ? "…" : "");
    }
    setPlainText(texts.join('\n'));
    markLine(0);
    tintDifferences();
    if (const auto first = std::ranges::find_if(lines, &NumberedLine::differs);
        first != lines.end()) {
        scrollTo(first - lines.begin());
    }
}

void SourceView::goToLines(int first, int last, bool isFault) {
    const auto line = std::ranges::find(m_lines, first, &NumberedLine::number);
    const int place = static_cast<int>(line - m_lines.begin());
    if (first > 0 && line != m_lines.end()) {
        markLines(place + 1, place + 1 + last - first, isFault);
        scrollTo(place);
    }
}

QString SourceView::gutterText(int line) const {
    const NumberedLine shown = m_lines.value(line - 1);
    return shown.number == 0 ? QString()
                             : (shown.differs ? "*" : "") + QString::number(shown.number);
}

void SourceView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter.rehighlight();
        reapplyMarks();
        tintDifferences();
    }
    CodeView::changeEvent(event);
}

/// Centres the cursor again, because a hidden view has no height to centre it in.
void SourceView::showEvent(QShowEvent* event) {
    CodeView::showEvent(event);
    showCursor();
}

void SourceView::resizeEvent(QResizeEvent* event) {
    CodeView::resizeEvent(event);
    if (markedLine() > 0 && event->size().height() != event->oldSize().height()) {
        showCursor();
    }
}

void SourceView::scrollTo(qsizetype place) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(static_cast<int>(place))));
    showCursor();
}

/// Scrolls a marked method's header near the top, or a single marked line to the middle.
void SourceView::showCursor() {
    centerCursor();
    if (lastMarked() > markedLine()) {
        verticalScrollBar()->setValue(
            document()->findBlockByNumber(markedLine() - 2).firstLineNumber());
    }
}

void SourceView::tintDifferences() {
    QList<QTextEdit::ExtraSelection> marks =
        markedLine() > 0 ? extraSelections() : QList<QTextEdit::ExtraSelection>();
    for (int line = 1; line <= m_lines.size(); ++line) {
        if (m_lines[line - 1].differs) {
            marks << lineHighlight(line, theme::colours().caution);
        }
    }
    setExtraSelections(marks);
}

} // namespace playbench
