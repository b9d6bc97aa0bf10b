#include "models/engine/files/SourceStamps.h"

#include <QDateTime>
#include <QDirIterator>

namespace playbench {

QMap<QString, QString> sourceStamps(const QStringList& paths) {
    constexpr qsizetype mostFiles = 2000;
    QStringList files;
    for (const QString& path : paths) {
        const QFileInfo top(path);
        if (!top.isDir()) {
            files << path;
        }
        if (top.isDir() || top.suffix() == "java") {
            QDirIterator sources(top.isDir() ? path : top.path(), {"*.java"}, QDir::Files,
                                 top.isDir() ? QDirIterator::Subdirectories
                                             : QDirIterator::NoIteratorFlags);
            while (sources.hasNext() && files.size() < mostFiles) {
                files << sources.next();
            }
        }
    }
    QMap<QString, QString> stamps;
    for (const QString& path : files) {
        if (const QFileInfo file(path); file.exists()) {
            stamps[path] =
                QString("%1 %2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size());
        }
    }
    return stamps;
}

} // namespace playbench
