#pragma once

#include <QMessageBox>

namespace playbench {

/// One button in an askUser() dialog. If `text` is empty, the button has Qt's standard text.
struct DialogAnswer {
    QMessageBox::StandardButton button;
    QString text = {};
};

/// Shows a plain-text question in a modal dialog, and returns the button that was pressed. Cancel
/// is always offered, and Enter presses the first answer.
QMessageBox::StandardButton askUser(QWidget* parent, const QString& title, const QString& question,
                                    const QList<DialogAnswer>& answers);

} // namespace playbench
