#pragma once

#include "models/engine/text/LineDiff.h"
#include "views/code/JavaHighlighter.h"
#include "views/widgets/CodeView.h"

namespace playbench {

/// A read-only view of Java source. A line that differs from another version is tinted and starred.
class SourceView : public CodeView {
    Q_OBJECT

public:
    explicit SourceView(const QString& name);

    /// Shows `lines`, and scrolls to the first that is marked as differing, if any.
    void showLines(const NumberedLines& lines);

    /// Marks the line with this number in its file, and scrolls to it.
    void goToLine(int number) { goToLines(number, number, true); }

    /// Marks the source lines `first` to `last`, and scrolls to them. `isFault` selects the error
    /// colour. If `first` is 0, nothing is marked.
    void goToLines(int first, int last, bool isFault);

protected:
    QString gutterText(int line) const override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// `place` is an index into the displayed lines, not a line number in the file.
    void scrollTo(qsizetype place);
    void showCursor();
    void tintDifferences();

    NumberedLines m_lines;
    JavaHighlighter m_highlighter{document()};
};

} // namespace playbench
