#pragma once

#include "models/scores/BestScoresModel.h"
#include "tests/support/Dialogs.h"
#include "tests/support/Driving.h"
#include "tests/support/Stores.h"

#include <QAction>
#include <QMessageBox>

namespace playbench::test {

/// Waits until the page has read and written its scores and its game.
inline void finishStoring(const QWidget& page) {
    for (const QAbstractItemView* view : page.findChildren<QAbstractItemView*>()) {
        if (auto* scores = qobject_cast<BestScoresModel*>(view->model())) {
            scores->tasks().waitUntilDone();
        }
    }
}

/// Goes through the page's export dialog, and returns what the file then holds.
inline QString exportScores(QWidget& page, const QString& path) {
    answerWith(path);
    page.actions().at(0)->trigger();
    return QFile::exists(path) ? QString::fromUtf8(readFile(path)) : QString();
}

inline void answerClearScores(QWidget& page, const QString& answer) {
    page.actions().at(1)->trigger();
    click(*page.findChildren<QMessageBox*>().last(), answer);
    finishStoring(page);
}

} // namespace playbench::test
