#pragma once

#include "models/engine/scores/GameStore.h"
#include "tests/support/Program.h"

#include <QFile>
#include <QTemporaryDir>

namespace playbench::test {

/// A store in a folder of its own.
struct TemporaryStore {
    QTemporaryDir folder;
    QString path = folder.filePath("games.sqlite");
    GameStore store{path};
};

/// Overwrites part of a file, which is made if need be.
inline void patchFile(const QString& path, qint64 offset, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(offset) || file.write(bytes) < 0) {
        throw std::logic_error("Cannot patch " + path.toStdString());
    }
}

/// Permissions do not stop root. This byte of the header makes SQLite refuse anyone's writes.
inline void setStoreReadOnly(const QString& path, bool readOnly) {
    patchFile(path, 18, readOnly ? "\x03" : "\x01");
}

} // namespace playbench::test
