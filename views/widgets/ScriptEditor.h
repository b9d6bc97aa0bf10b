#pragma once

#include <QPlainTextEdit>

namespace playbench {

/// A few lines of code, numbered. Enter keeps the indentation, and Tab moves on as everywhere else.
class ScriptEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ScriptEditor(const QString& name);

    /// Marks the line at fault, counting from 1. 0 marks none.
    void markLine(int line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintNumbers();

    QWidget* m_gutter = new QWidget(this);
    int m_markedLine = 0;
};

} // namespace playbench
