#include "models/engine/files/Cache.h"

#include "models/engine/files/Places.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QTemporaryFile>

#include <mutex>

namespace playbench {
namespace {

constexpr qsizetype checksumSize = 32;

void removeUnused(const QDir& cache) {
    for (const QFileInfo& entry :
         cache.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (entry.lastModified().daysTo(QDateTime::currentDateTime()) > 30) {
            if (entry.isDir()) {
                QDir(entry.filePath()).removeRecursively();
            } else {
                QFile::remove(entry.filePath());
            }
        }
    }
}

QByteArray checksumOf(const QString& key, const QByteArray& value) {
    return contentKey({key.toUtf8(), value}).toLatin1();
}

} // namespace

QString contentKey(const QByteArrayList& parts) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray& part : parts) {
        hash.addData(QByteArray::number(part.size()) + ':');
        hash.addData(part);
    }
    return hash.result().toHex().left(checksumSize);
}

QString cacheFolder() {
    const QDir cache(userCacheFolder());
    // The cache holds marks, so only its owner may read it.
    if (!cache.mkpath(".") ||
        !QFile::setPermissions(cache.path(),
                               QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)) {
        return {};
    }
    static std::once_flag once;
    std::call_once(once, removeUnused, cache);
    return cache.path();
}

std::optional<QByteArray> cachedValue(const QString& key) {
    const QString folder = cacheFolder();
    QFile file(folder + '/' + key + ".value");
    if (folder.isEmpty() || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QByteArray checksum = file.read(checksumSize);
    const QByteArray value = file.readAll();
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return checksum == checksumOf(key, value) ? std::optional(value) : std::nullopt;
}

/// There is no need to sync to disk, since the checksum reveals a half-written value.
void cacheValue(const QString& key, const QByteArray& value) {
    const QString folder = cacheFolder();
    QTemporaryFile draft(folder + "/new-XXXXXX");
    if (!folder.isEmpty() && draft.open() && draft.write(checksumOf(key, value) + value) >= 0) {
        const QString path = folder + '/' + key + ".value";
        QFile::remove(path);
        draft.setAutoRemove(!draft.rename(path));
    }
}

} // namespace playbench
