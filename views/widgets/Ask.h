#pragma once

#include <QMessageBox>

namespace playbench {

/// A button of a question. With no text, it has Qt's own.
struct DialogAnswer {
    QMessageBox::StandardButton button;
    QString text = {};
};

/// Asks in a dialog, and returns the button that was pressed. Cancel is always offered, and Enter
/// presses the first answer. The question is plain text.
QMessageBox::StandardButton askUser(QWidget* parent, const QString& title, const QString& question,
                                    const QList<DialogAnswer>& answers);

} // namespace playbench
