#include "models/engine/files/WholeFile.h"

#include <QFile>

#include <stdexcept>

namespace playbench {

QByteArray readWholeFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error(
            ("Cannot read '" + path + "': " + file.errorString() + ".").toStdString());
    }
    return file.readAll();
}

void writeWholeFile(const QString& path, const QByteArray& content) {
    // Not through OutputFile: these are scratch files, and waiting for the disk would be slow.
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() ||
        !file.flush()) {
        throw std::runtime_error(
            ("Cannot write '" + path + "': " + file.errorString() + ".").toStdString());
    }
}

} // namespace playbench
