#pragma once

#include "models/support/SettingsStore.h"

namespace playbench {

/// The last few files or folders that were opened, newest first. They are kept between starts.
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

    void clear() { m_paths.clear(); }

private:
    QString m_key;
    QStringList m_paths;
};

} // namespace playbench
