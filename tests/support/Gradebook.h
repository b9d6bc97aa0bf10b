#pragma once

#include "views/grading/GradePage.h"

#include <QTest>

namespace playbench::test {

/// Waits until the gradebook has read and written its files. It may still be reading the download.
inline void finishFiles(GradebookModel& model) {
    model.file().tasks().waitUntilDone();
}

/// Waits until the gradebook has nothing left to read, grade or write.
inline void settle(GradebookModel& model) {
    QVERIFY(QTest::qWaitFor([&] { return !model.isBusy() && !model.file().tasks().isBusy(); },
                            300'000));
}

inline void openAndSettle(GradePage& page, const QString& path) {
    page.open(identifyFile(path));
    settle(page.model());
}

} // namespace playbench::test
