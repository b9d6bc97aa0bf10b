#pragma once

#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace playbench {

/// Tells when a file, or a source file in a folder, has been saved with a change.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// Replaces what was being watched. Empty paths are passed over.
    void watch(const QStringList& paths);

signals:
    void saved(const QString& fileName);

private:
    QMap<QString, QString> survey();
    void look();

    QStringList m_paths;
    QMap<QString, QString> m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace playbench
