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

private:
    void flush();

    static inline SettingsStore* current = nullptr;

    std::unique_ptr<QSettings> m_file;
    QVariantMap m_unwritten; ///< so that typing does not wait for the disk at each key
    QTimer m_delay;
};

/// Stores the values, and removes each key whose value is invalid, with all under it.
/// On a disk with no room it changes nothing, and returns false.
bool changeSettings(QSettings& file, const QVariantMap& changes);

/// The same, for one value in the user's own settings.
void changeSetting(const QString& key, const QVariant& value);

} // namespace playbench
