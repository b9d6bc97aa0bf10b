#include "models/support/SettingsStore.h"

#include <QDir>
#include <QTemporaryFile>

namespace playbench {
namespace {

/// QSettings overlooks an error in its last write, and puts the cut file in place of the whole one.
bool hasRoomFor(const QSettings& file, const QVariantMap& changes) {
    constexpr qsizetype bytesForALetter = 6; // as an escape
    constexpr qsizetype bytesForAKey = 1024; // or for a value that is not text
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
    m_delay.callOnTimeout([this] { flush(); });
}

SettingsStore::~SettingsStore() {
    flush();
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
        current->flush();
    }
}

void SettingsStore::flush() {
    if (!m_unwritten.isEmpty() && changeSettings(*m_file, m_unwritten)) {
        m_unwritten.clear();
    }
}

bool changeSettings(QSettings& file, const QVariantMap& changes) {
    if (!hasRoomFor(file, changes)) {
        return false;
    }
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        value.isValid() ? file.setValue(key, value) : file.remove(key);
    }
    file.sync();
    return true;
}

void changeSetting(const QString& key, const QVariant& value) {
    QSettings file;
    changeSettings(file, {{key, value}});
}

} // namespace playbench
