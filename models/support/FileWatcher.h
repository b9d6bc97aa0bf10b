#pragma once

#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace playbench {

/// Emits saved() when a watched file, or a source file in a watched folder, changes.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// Replaces the watched files and folders. Empty paths are ignored.
    void watch(const QStringList& paths);

signals:
    void saved(const QString& fileName);

private:
    /// Renews the watches, and returns a stamp for each file that changes when the file does.
    QMap<QString, QString> rewatch();
    void checkForChanges();

    QStringList m_paths;
    QMap<QString, QString> m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_debounce;
};

} // namespace playbench
