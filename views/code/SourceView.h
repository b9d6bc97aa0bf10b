#pragma once

#include "models/engine/text/LineDiff.h"
#include "views/code/JavaHighlighter.h"
#include "views/widgets/CodeView.h"

namespace playbench {

/// A student's Java, to read. A line that differs from another version is tinted, and has a star.
class SourceView : public CodeView {
    Q_OBJECT

public:
    explicit SourceView(const QString& name);

    /// Scrolls to the first line that differs, if any does.
    void showLines(const NumberedLines& lines);

    /// Marks the line with this number in its file, and scrolls to it.
    void goToLine(int number) { goToLines(number, number, true); }

    /// The same for several, as by markLines. Line 0 marks none.
    void goToLines(int first, int last, bool isFault);

protected:
    QString gutterText(int line) const override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void scrollTo(qsizetype place);
    void showCursor();
    void tintDifferences();

    NumberedLines m_lines;
    JavaHighlighter m_highlighter{document()};
};

} // namespace playbench
