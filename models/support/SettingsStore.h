#pragma once

#include <QSettings>
#include <QTimer>

namespace playbench {

/// What the window remembers between starts. While no store exists nothing is remembered, so a
/// page made on its own always starts from its defaults. There is at most one at a time.
class SettingsStore {
public:
    /// With no path, the user's own settings file.
    explicit SettingsStore(const QString& path = {});
    SettingsStore(const SettingsStore&) = delete;
    SettingsStore& operator=(const SettingsStore&) = delete;
    ~SettingsStore();

    /// Invalid when nothing is stored. The file can be edited, so check what comes back.
    static QVariant value(const QString& key);
    static void setValue(const QString& key, const QVariant& value);

    /// Removes the key, and every key under it.
    static void forget(const QString& key);

    /// The whole keys of the stored values that are directly under this key.
    static QStringList keysUnder(const QString& key);

    /// Writes the changes now, and reads what other windows have written. That otherwise happens a
    /// second after a change. On a disk with no room the file stays as it was.
    static void sync();

private:
    static inline SettingsStore* current = nullptr;

    std::unique_ptr<QSettings> m_file;
    QVariantMap m_unwritten; ///< so that typing does not wait for the disk at each key
    QTimer m_delay;
};

} // namespace playbench
