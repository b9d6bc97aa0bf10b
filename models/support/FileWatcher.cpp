#include "models/support/FileWatcher.h"

#include "models/engine/files/SourceStamps.h"

#include <QFileInfo>
#include <QSet>

namespace playbench {

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    // One save is often several events: write a copy, rename it, set its times.
    m_settling.setSingleShot(true);
    m_settling.setInterval(80);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling,
            qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &FileWatcher::look);
}

void FileWatcher::watch(const QStringList& paths) {
    m_paths = paths;
    m_paths.removeAll({});
    m_stamps = survey();
}

/// Watches afresh each time, because an editor that saves by renaming ends the watch on a file.
QMap<QString, QString> FileWatcher::survey() {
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

void FileWatcher::look() {
    const QMap<QString, QString> before = std::exchange(m_stamps, survey());
    for (const auto& [path, stamp] : std::as_const(m_stamps).asKeyValueRange()) {
        if (before.value(path) != stamp) {
            emit saved(QFileInfo(path).fileName());
            return;
        }
    }
}

} // namespace playbench
