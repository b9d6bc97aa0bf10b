#pragma once

#include "tests/support/Stores.h"
#include "tests/support/Towns.h"

#include <QAction>

#include <QMessageBox>

namespace playbench::test {

/// Goes through the page's export dialog, and returns what the file then holds.
inline QString exportScores(QWidget& page, const QString& path) {
    answerWith(path);
    page.actions().at(0)->trigger();
    return QString::fromUtf8(bytesOfFile(path));
}

inline void answerClearScores(QWidget& page, const QString& answer) {
    page.actions().at(1)->trigger();
    click(*page.findChildren<QMessageBox*>().last(), answer);
}

} // namespace playbench::test
