#pragma once

#include "tests/support/Driving.h"
#include "tests/support/Stores.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

namespace playbench::test {

/// Goes through the page's export dialog, and returns what the file then holds.
inline QString exportScores(QWidget& page, const QString& path) {
    page.actions().at(0)->trigger();
    auto* name = page.findChildren<QFileDialog*>().last()->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    return QString::fromUtf8(bytesOfFile(path));
}

inline void answerClearScores(QWidget& page, const QString& answer) {
    page.actions().at(1)->trigger();
    click(*page.findChildren<QMessageBox*>().last(), answer);
}

} // namespace playbench::test
