#include "models/support/SettingsFile.h"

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
