#pragma once

#include "models/engine/code/StageSession.h"
#include "models/engine/process/ScratchFolder.h"
#include "tests/support/Program.h"

namespace playbench::test {

using Edits = QList<std::pair<QByteArray, QByteArray>>;

/// Right solutions, as folders.
inline const QString arrayStack = PLAYBENCH_SOURCE "/tests/java/array";
inline const QString linkedStack = PLAYBENCH_SOURCE "/tests/java/linked";
inline const QString listStack = PLAYBENCH_SOURCE "/tests/java/list";
inline const QString rightPlayer = PLAYBENCH_SOURCE "/tests/java/player";
inline const QString modelCards = ":/exercises/forneymon/solution";
inline const QString modelBaskets = ":/exercises/baskets/solution";

/// Copies a solution's files into `folder`, with each first text replaced by the second. Returns
/// the folder.
inline QString writeWork(const QString& folder, const QString& solution, const Edits& edits = {}) {
    FileContents files = readFolder(solution, "*.java");
    for (const auto& [before, after] : edits) {
        if (!files.values().join().contains(before)) {
            throw std::logic_error("The solution has no " + before.toStdString());
        }
        for (QByteArray& text : files) {
            text.replace(before, after);
        }
    }
    for (const auto& [name, text] : files.asKeyValueRange()) {
        writeFile(folder + '/' + name, text);
    }
    return folder;
}

} // namespace playbench::test
