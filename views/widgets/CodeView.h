#pragma once

#include <QPlainTextEdit>

namespace playbench {

/// Code in a fixed width, with numbered lines. Tab moves on, as everywhere else.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeView(const QString& name);

    /// Marks the line at fault, counting the lines on show from 1. 0 marks none.
    void markLine(int line) { markLines(line, line, true); }

    /// Lines that are not known to be at fault get a calmer colour.
    void markLines(int first, int last, bool isFault);
    int markedLine() const { return m_markedLine; }

protected:
    /// What stands beside a line, counting from 1.
    virtual QString gutterText(int line) const { return QString::number(line); }

    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    /// After the theme has changed.
    void markAgain() { markLines(m_markedLine, m_lastMarked, m_isFault); }
    int lastMarked() const { return m_lastMarked; }

    QTextEdit::ExtraSelection tinted(int line, const QColor& colour) const;

private:
    void paintNumbers();

    QWidget* m_gutter = new QWidget(this);
    int m_markedLine = 0;
    int m_lastMarked = 0;
    bool m_isFault = true;
};

} // namespace playbench
