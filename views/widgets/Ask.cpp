#include "views/widgets/Ask.h"

#include <QPushButton>

namespace playbench {

QMessageBox::StandardButton askUser(QWidget* parent, const QString& title, const QString& question,
                                    const QList<DialogAnswer>& answers) {
    QMessageBox box(QMessageBox::NoIcon, title, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    for (const auto& [which, text] : answers) {
        QPushButton* button = which == QMessageBox::Cancel ? nullptr : box.addButton(which);
        if (button != nullptr && !text.isEmpty()) {
            button->setText(text);
        }
    }
    for (QAbstractButton* button : box.buttons()) {
        button->setIcon({});
    }
    box.setDefaultButton(answers.front().button);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace playbench
