#pragma once

#include "models/town/TownModel.h"
#include "tests/support/Driving.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTabBar>

namespace playbench::test {

/// Lets the town finish all that it was asked to do.
inline void settle(TownModel& town) {
    town.tasks()->waitUntilDone();
}

inline void clickTab(const QWidget& parent, const QString& title) {
    for (QTabBar* bar : parent.findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title) {
                return QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
            }
        }
    }
    throw std::logic_error("There is no tab named " + title.toStdString());
}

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
