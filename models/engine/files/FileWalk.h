#pragma once

#include "models/engine/files/Archive.h"

#include <functional>

namespace playbench {

/// One file of a folder or an archive.
struct WalkedFile {
    QString path; ///< from the top, with forward slashes
    bool isLink = false;

    /// Its content; nothing when that is longer than the limit. Valid only during the visit.
    std::function<std::optional<QByteArray>(qint64 most)> read;

    /// The same file as an archive; nothing when it is inside another and longer than the limit.
    std::function<std::optional<ArchiveReader>(qint64 most)> openArchive;
};

using FileVisitor = std::function<void(const WalkedFile&)>;

/// Both leave out what an archiver or a file manager added, such as __MACOSX and "._" files.
/// Links are reported and never followed. They throw ArchiveError, also for an unreadable file.
void walkArchive(ArchiveReader archive, const FileVisitor& visit);
void walkPath(const QString& folderOrFile, const FileVisitor& visit);

/// "a.tar.gz" gives "a". Any other name stays as it is.
QString withoutArchiveSuffix(QString path);
bool isArchiveName(const QString& path);

/// Throws std::runtime_error, naming the file.
QByteArray readWholeFile(const QString& path);

} // namespace playbench
