#pragma once

#include <QPlainTextEdit>

namespace playbench {

/// Code in a fixed width, with numbered lines. Tab moves on, as everywhere else.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeView(const QString& name);

    /// Marks the line at fault, counting the lines on show from 1. 0 marks none.
    void markLine(int line);
    int markedLine() const { return m_markedLine; }

protected:
    /// What stands beside a line, counting from 1.
    virtual QString gutterText(int line) const { return QString::number(line); }

    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    QTextEdit::ExtraSelection tinted(int line, const QColor& colour) const;

private:
    void paintNumbers();

    QWidget* m_gutter = new QWidget(this);
    int m_markedLine = 0;
};

} // namespace playbench
