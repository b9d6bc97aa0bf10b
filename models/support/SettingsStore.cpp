#include "models/support/SettingsStore.h"

#include <QDir>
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

} // namespace

SettingsStore::SettingsStore(const QString& path)
    : m_file(path.isEmpty() ? std::make_unique<QSettings>()
                            : std::make_unique<QSettings>(path, QSettings::IniFormat)) {
    Q_ASSERT(current == nullptr);
    current = this;
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    m_delay.callOnTimeout(&SettingsStore::sync);
}

SettingsStore::~SettingsStore() {
    sync();
    current = nullptr;
}

QVariant SettingsStore::value(const QString& key) {
    return current != nullptr ? current->m_unwritten.value(key, current->m_file->value(key))
                              : QVariant();
}

void SettingsStore::setValue(const QString& key, const QVariant& value) {
    if (current != nullptr) {
        current->m_unwritten[key] = value;
        current->m_delay.start();
    }
}

void SettingsStore::forget(const QString& key) {
    if (current != nullptr) {
        for (const QString& stored : current->m_file->allKeys() + current->m_unwritten.keys()) {
            if ((stored + '/').startsWith(key + '/')) {
                current->m_unwritten[stored] = QVariant();
            }
        }
        sync();
    }
}

QStringList SettingsStore::keysUnder(const QString& key) {
    sync();
    QStringList keys = current != nullptr ? current->m_file->allKeys() : QStringList();
    keys.removeIf([&](const QString& stored) { return stored.section('/', 0, -2) != key; });
    return keys;
}

void SettingsStore::sync() {
    if (current == nullptr) {
        return;
    }
    QSettings& file = *current->m_file;
    QVariantMap& changes = current->m_unwritten;
    if (!changes.isEmpty() && hasRoomFor(file, changes)) {
        for (const auto& [key, value] : changes.asKeyValueRange()) {
            if (value.isValid()) {
                file.setValue(key, value);
            } else {
                file.remove(key);
            }
        }
        changes.clear();
    }
    file.sync();
}

} // namespace playbench
