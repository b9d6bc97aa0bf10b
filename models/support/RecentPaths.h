#pragma once

#include "models/support/SettingsStore.h"

namespace playbench {

/// The most recently opened files or folders, newest first. The list is stored in the settings.
class RecentPaths {
public:
    explicit RecentPaths(const QString& key)
        : m_key(key), m_paths(SettingsStore::value(key).toStringList()) {}

    const QStringList& paths() const { return m_paths; }

    void add(const QString& path) {
        constexpr qsizetype most = 8;
        m_paths.removeAll(path);
        m_paths = QStringList{path} + m_paths.mid(0, most - 1);
        SettingsStore::setValue(m_key, m_paths);
    }

    /// Empties the list in memory. The stored setting is not changed.
    void clear() { m_paths.clear(); }

private:
    QString m_key;
    QStringList m_paths;
};

} // namespace playbench
