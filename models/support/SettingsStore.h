#pragma once

#include "models/support/TaskQueue.h"

#include <QVariantMap>

namespace playbench {

/// Stores the settings between runs. At most one instance exists, and the static functions use it,
/// from any thread. While there is none, nothing is stored, so a page made on its own starts from
/// its defaults. The values are kept in memory, and only sync() touches the file.
class SettingsStore {
public:
    /// Reads the INI file at `path`, or the user's own settings if `path` is empty.
    explicit SettingsStore(QString path = {});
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

    /// Writes pending changes now, and reads those of other windows. This otherwise happens in the
    /// background, a second after a change. If the disk is full, the file is left unchanged.
    static void sync();

private:
    static QStringList allKeys();

    static inline SettingsStore* current = nullptr;
    static inline std::mutex fileMutex;   ///< held for the whole of sync(), and locked first
    static inline std::mutex valuesMutex; ///< guards m_values and m_unwritten

    QString m_path;
    QVariantMap m_values; ///< the file's values, with the unwritten changes
    QVariantMap m_unwritten;
    QTimer m_delay;
    TaskQueue m_tasks;
};

} // namespace playbench
