#include "models/support/SettingsStore.h"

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
        current->flush();
        current->m_file->remove(key);
    }
}

void SettingsStore::flush() {
    for (auto entry = m_unwritten.cbegin(); entry != m_unwritten.cend(); ++entry) {
        m_file->setValue(entry.key(), entry.value());
    }
    m_unwritten.clear();
}

} // namespace playbench
