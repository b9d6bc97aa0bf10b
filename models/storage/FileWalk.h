#pragma once

#include "models/storage/Zip.h"

#include <functional>

namespace playbench {

/// One file of a folder or a zip.
struct WalkedFile {
    QString path; ///< from the top, with forward slashes
    bool isLink = false;

    /// Its content; nothing when that is longer than the limit. Valid only during the visit.
    std::function<std::optional<QByteArray>(qint64 most)> read;

    /// The same file as a zip; nothing when it is inside another and longer than the limit.
    std::function<std::optional<ZipReader>(qint64 most)> unzip;
};

using FileVisitor = std::function<void(const WalkedFile&)>;

/// Both leave out what an archiver or a file manager added, such as __MACOSX and "._" files.
/// Links are reported and never followed. They throw ZipError, also for an unreadable file.
void walkZip(ZipReader zip, const FileVisitor& visit);
void walkPath(const QString& folderOrFile, const FileVisitor& visit);

bool isZipName(const QString& path);

} // namespace playbench
