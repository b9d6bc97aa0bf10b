#include "models/support/FileWatcher.h"

#include "models/engine/files/SourceStamps.h"

#include <QFileInfo>
#include <QSet>

namespace playbench {

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    // One save is often several events: write a copy, rename it, set its times.
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(80);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_debounce, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_debounce,
            qOverload<>(&QTimer::start));
    connect(&m_debounce, &QTimer::timeout, this, &FileWatcher::checkForChanges);
}

void FileWatcher::watch(const QStringList& paths) {
    m_paths = paths;
    m_paths.removeAll({});
    m_stamps = rewatch();
}

/// Adds every watch again, because an editor that saves by renaming ends the watch on a file.
/// Returns the current stamp of each file.
QMap<QString, QString> FileWatcher::rewatch() {
    QMap<QString, QString> stamps = sourceStamps(m_paths);
    QSet<QString> watched;
    for (const QString& path : std::as_const(m_paths)) {
        watched << (QFileInfo(path).isDir() ? path : QFileInfo(path).path());
    }
    for (const QString& path : stamps.keys()) {
        watched << path << QFileInfo(path).path();
    }
    if (const QStringList before = m_watcher.files() + m_watcher.directories(); !before.isEmpty()) {
        m_watcher.removePaths(before);
    }
    if (!watched.isEmpty()) {
        m_watcher.addPaths(watched.values());
    }
    return stamps;
}

void FileWatcher::checkForChanges() {
    const QMap<QString, QString> before = std::exchange(m_stamps, rewatch());
    for (const auto& [path, stamp] : std::as_const(m_stamps).asKeyValueRange()) {
        if (before.value(path) != stamp) {
            emit saved(QFileInfo(path).fileName());
            return;
        }
    }
}

} // namespace playbench
