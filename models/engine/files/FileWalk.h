#pragma once

#include "models/engine/files/Archive.h"

#include <functional>

namespace playbench {

/// One file that walkPath or walkArchive found.
struct WalkedFile {
    QString path; ///< relative to the folder or archive, with forward slashes
    bool isLink = false;

    /// Returns the content, or nullopt if it is over `maxBytes`. Call it only during the visit.
    std::function<std::optional<QByteArray>(qint64 maxBytes)> read;

    /// Opens the file as an archive. Returns nullopt if it is inside another and over `maxBytes`.
    std::function<std::optional<ArchiveReader>(qint64 maxBytes)> openArchive;
};

using FileVisitor = std::function<void(const WalkedFile&)>;

/// Calls `visit` for each file in an archive, except junk such as __MACOSX and "._" files. Links
/// are reported but never followed. Throws ArchiveError.
void walkArchive(ArchiveReader archive, const FileVisitor& visit);

/// Calls `visit` for each file in a folder or archive, or once for a plain file. Junk files are
/// skipped, and links inside are reported but never followed. Throws ArchiveError, also for an
/// unreadable file.
void walkPath(const QString& folderOrFile, const FileVisitor& visit);

/// Removes an archive's suffix, so that "a.tar.gz" gives "a". Other names are unchanged.
QString withoutArchiveSuffix(QString path);
bool isArchiveName(const QString& path);

/// Returns a file's bytes. Throws std::runtime_error, naming the file.
QByteArray readWholeFile(const QString& path);

} // namespace playbench
