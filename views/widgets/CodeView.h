#pragma once

#include <QPlainTextEdit>

namespace playbench {

/// A monospaced text editor with line numbers. The Tab key moves the focus and types no tab.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeView(const QString& name);

    /// Highlights one line as an error. Displayed lines count from 1, and 0 clears the highlight.
    void markLine(int line) { markLines(line, line, true); }

    /// Highlights lines `first` to `last`: in red if `isFault`, and otherwise in the accent colour.
    void markLines(int first, int last, bool isFault);

    /// Returns the first highlighted line, counting from 1, or 0 if there is none.
    int markedLine() const { return m_markedLine; }

protected:
    /// Returns the text for the left margin of a line, counting from 1.
    virtual QString gutterText(int line) const { return QString::number(line); }

    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    /// Highlights the marked lines again. Call this after the theme's colours change.
    void reapplyMarks() { markLines(m_markedLine, m_lastMarked, m_isFault); }
    int lastMarked() const { return m_lastMarked; }

    /// Returns a selection that gives a line, counting from 1, a pale background of `colour`.
    QTextEdit::ExtraSelection lineHighlight(int line, const QColor& colour) const;

private:
    void paintNumbers();

    QWidget* m_gutter = new QWidget(this);
    int m_markedLine = 0;
    int m_lastMarked = 0;
    bool m_isFault = true;
};

} // namespace playbench
