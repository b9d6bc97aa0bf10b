#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <memory>
#include <optional>
#include <stdexcept>

struct archive;

namespace playbench {

/// Thrown when an archive is damaged or encrypted. The message is a clause: "it is encrypted".
class ArchiveError : public std::runtime_error {
public:
    explicit ArchiveError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Reads the entries of a zip, jar, tar, 7z or rar into memory. It never writes to disk, so a
/// hostile path does no harm. Every call may throw ArchiveError.
class ArchiveReader {
public:
    struct Entry {
        enum class Kind { File, Folder, Link };

        QString path; ///< with forward slashes
        Kind kind;
    };

    static ArchiveReader ofFile(const QString& path);
    static ArchiveReader ofBytes(QByteArray bytes);

    /// Moves to the next entry and returns it, or returns nullopt at the end.
    std::optional<Entry> next();

    /// Returns the current entry's content, or nullopt if it is really longer than `maxBytes`,
    /// whatever size it claims.
    std::optional<QByteArray> read(qint64 maxBytes);

private:
    ArchiveReader();
    /// Throws ArchiveError unless `succeeded`.
    void require(bool succeeded) const;

    QByteArray m_bytes;
    std::shared_ptr<archive> m_archive;
    bool m_encrypted = false;
    qint64 m_unpacked = 0; ///< the bytes that the entries so far claim to unpack to
};

/// Packs the files into the kind of archive that `name` ends in, such as .zip or .tar.gz. Returns
/// nullopt for a kind that cannot be written. Throws ArchiveError.
std::optional<QByteArray> packArchive(const QString& name, const QMap<QString, QByteArray>& files);

} // namespace playbench
