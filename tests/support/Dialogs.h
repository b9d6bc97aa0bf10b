#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <QTimer>

namespace playbench::test {

/// Works the next modal dialog of this kind, once it is open.
template <typename Dialog, typename Act>
void whenAsked(const Act& act) {
    auto* timer = new QTimer(QApplication::instance());
    QObject::connect(timer, &QTimer::timeout, [timer, act] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            timer->deleteLater();
            act(*dialog);
        }
    });
    timer->start(5);
}

inline void answerWith(QMessageBox::StandardButton answer) {
    whenAsked<QMessageBox>(
        [answer](QMessageBox& box) { QTest::mouseClick(box.button(answer), Qt::LeftButton); });
}

inline void answerWith(const QString& path) {
    whenAsked<QFileDialog>([path](QFileDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

} // namespace playbench::test
