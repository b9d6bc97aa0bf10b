#pragma once

#include <QSettings>
#include <QTimer>

namespace playbench {

/// Stores the settings between runs. At most one instance exists, and the static functions use it.
/// While there is none, nothing is stored, so a page made on its own starts from its defaults.
class SettingsStore {
public:
    /// Opens the INI file at `path`, or the user's own settings if `path` is empty.
    explicit SettingsStore(const QString& path = {});
    SettingsStore(const SettingsStore&) = delete;
    SettingsStore& operator=(const SettingsStore&) = delete;
    ~SettingsStore();

    /// Returns the stored value, or an invalid QVariant. Users can edit the file, so validate it.
    static QVariant value(const QString& key);

    /// Stores a value. An invalid QVariant removes the key.
    static void setValue(const QString& key, const QVariant& value);

    /// Removes the key, and every key under it.
    static void forget(const QString& key);

    /// Returns the full keys of the stored values that are directly under `key`.
    static QStringList keysUnder(const QString& key);

    /// Writes pending changes now, and reads those of other windows. This otherwise happens a
    /// second after a change. If the disk is full, the file is left unchanged.
    static void sync();

private:
    static inline SettingsStore* current = nullptr;

    std::unique_ptr<QSettings> m_file;
    QVariantMap m_unwritten; ///< Writes are buffered, so that typing never waits for the disk.
    QTimer m_delay;
};

} // namespace playbench
