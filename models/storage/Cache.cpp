#include "models/storage/Cache.h"

#include "models/storage/WholeFile.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>

namespace playbench {
namespace {

QString openCache() {
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                     "/playbench");
    if (!cache.mkpath(".") || !QTemporaryDir(cache.filePath("new-XXXXXX")).isValid()) {
        // With no cache to write to, everything still works; it is only made again next time.
        static const QTemporaryDir standIn;
        return standIn.path();
    }
    // It holds marks.
    QFile::setPermissions(cache.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    for (const QFileInfo& entry :
         cache.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (entry.lastModified().daysTo(QDateTime::currentDateTime()) > 30) {
            QDir(entry.filePath()).removeRecursively();
        }
    }
    return cache.path();
}

const QString& cachePath() {
    static const QString path = openCache();
    return path;
}

void markAsUsed(const QString& folder) {
    std::error_code ignored;
    std::filesystem::last_write_time(folder.toStdString(),
                                     std::filesystem::file_time_type::clock::now(), ignored);
}

} // namespace

QString contentKey(const QByteArrayList& parts) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray& part : parts) {
        hash.addData(QByteArray::number(part.size()) + ':');
        hash.addData(part);
    }
    return hash.result().toHex().left(32);
}

QString cachedFolder(const QString& key, const std::function<void(const QString& folder)>& fill) {
    const QString& cache = cachePath();
    QString folder = cache + '/' + key;
    if (QFileInfo::exists(folder)) {
        markAsUsed(folder);
        return folder;
    }
    QDir().mkpath(cache);
    const QTemporaryDir draft(cache + "/new-XXXXXX");
    if (!draft.isValid()) {
        throw std::runtime_error(
            ("Cannot write in '" + cache + "': " + draft.errorString() + ".").toStdString());
    }
    fill(draft.path());
    QDir().rename(draft.path(), folder); // fails when another thread was first, which is as good
    return folder;
}

std::optional<QByteArray> cachedValue(const QString& key) {
    QFile file(cachePath() + '/' + key + "/value");
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    markAsUsed(cachePath() + '/' + key);
    return file.readAll();
}

void cacheValue(const QString& key, const QByteArray& value) {
    try {
        QDir(cachePath() + '/' + key).removeRecursively(); // what was there could not be used
        cachedFolder(key, [&](const QString& into) { writeWholeFile(into + "/value", value); });
    } catch (const std::runtime_error&) {
        return;
    }
}

} // namespace playbench
