#include "models/support/SettingsStore.h"

#include "models/support/SettingsFile.h"

namespace playbench {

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

} // namespace playbench
