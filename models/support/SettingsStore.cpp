#include "models/support/SettingsStore.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryFile>

namespace playbench {
namespace {

/// Returns whether the disk has room for the changed file. QSettings ignores an error in its last
/// write, and would replace the file with a truncated one.
bool hasRoomFor(const QSettings& file, const QVariantMap& changes) {
    constexpr qsizetype bytesForALetter = 6; // A character may be written as an escape.
    constexpr qsizetype bytesForAKey = 1024; // This also covers a value that is not text.
    const QFileInfo old(file.fileName());
    qsizetype bytes = old.size();
    for (const QVariant& value : changes) {
        bytes += bytesForAKey + bytesForALetter * value.toStringList().join(", ").size();
    }
    QTemporaryFile probe(old.filePath());
    return old.dir().mkpath(".") && probe.open() && probe.write(QByteArray(bytes, ' ')) == bytes &&
           probe.flush();
}

/// Returns whether the changes were written.
bool writeChanges(QSettings& file, const QVariantMap& changes) {
    if (!hasRoomFor(file, changes)) {
        return false;
    }
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        if (value.isValid()) {
            file.setValue(key, value);
        } else {
            file.remove(key);
        }
    }
    file.sync();
    return file.status() != QSettings::AccessError;
}

} // namespace

SettingsStore::SettingsStore(QString path) : m_path(std::move(path)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    m_delay.callOnTimeout([this] {
        m_tasks.run([](const JobControl&) {
            sync();
            return [] {};
        });
    });
    {
        const std::scoped_lock guard(fileMutex, valuesMutex);
        Q_ASSERT(current == nullptr);
        current = this;
    }
    sync();
}

SettingsStore::~SettingsStore() {
    sync();
    const std::scoped_lock guard(fileMutex, valuesMutex);
    current = nullptr;
}

QVariant SettingsStore::value(const QString& key) {
    const std::scoped_lock guard(valuesMutex);
    return current != nullptr ? current->m_values.value(key) : QVariant();
}

void SettingsStore::setValue(const QString& key, const QVariant& value) {
    const std::scoped_lock guard(valuesMutex);
    if (current != nullptr) {
        current->m_values[key] = value;
        current->m_unwritten[key] = value;
        QMetaObject::invokeMethod(&current->m_delay, qOverload<>(&QTimer::start));
    }
}

QStringList SettingsStore::allKeys() {
    const std::scoped_lock guard(valuesMutex);
    return current != nullptr ? current->m_values.keys() : QStringList();
}

void SettingsStore::forget(const QString& key) {
    for (const QString& stored : allKeys()) {
        if ((stored + '/').startsWith(key + '/')) {
            setValue(stored, {});
        }
    }
}

QStringList SettingsStore::keysUnder(const QString& key) {
    QStringList keys = allKeys();
    keys.removeIf([&](const QString& stored) {
        return stored.section('/', 0, -2) != key || !value(stored).isValid();
    });
    return keys;
}

void SettingsStore::sync() {
    const std::scoped_lock fileGuard(fileMutex);
    if (current == nullptr) {
        return;
    }
    std::unique_lock valuesGuard(valuesMutex);
    QVariantMap changes = std::exchange(current->m_unwritten, {});
    valuesGuard.unlock();

    QSettings file =
        current->m_path.isEmpty() ? QSettings() : QSettings(current->m_path, QSettings::IniFormat);
    if (!changes.isEmpty() && writeChanges(file, changes)) {
        changes.clear();
    }
    QVariantMap values;
    for (const QString& key : file.allKeys()) {
        values[key] = file.value(key);
    }

    valuesGuard.lock();
    changes.insert(current->m_unwritten); // These were made during the write.
    values.insert(changes);
    current->m_unwritten = changes;
    current->m_values = values;
}

} // namespace playbench
