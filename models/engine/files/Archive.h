#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <memory>
#include <optional>
#include <stdexcept>

struct archive;

namespace playbench {

/// An archive is damaged or locked. The message says which, as a clause: "it is encrypted".
class ArchiveError : public std::runtime_error {
public:
    explicit ArchiveError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Reads the entries of a zip, jar, tar, 7z or rar into memory. Nothing is ever unpacked to disk,
/// so no entry can land anywhere. Every call may throw ArchiveError.
class ArchiveReader {
public:
    struct Entry {
        enum class Kind { File, Folder, Link };

        QString path; ///< with forward slashes
        Kind kind;
    };

    static ArchiveReader ofFile(const QString& path);
    static ArchiveReader ofBytes(QByteArray bytes);

    std::optional<Entry> next();

    /// The present entry's content; nothing when it is longer than `most`, whatever it claims.
    std::optional<QByteArray> read(qint64 most);

private:
    ArchiveReader();
    void require(bool succeeded) const;

    QByteArray m_bytes;
    std::shared_ptr<archive> m_archive;
    bool m_encrypted = false;
    qint64 m_unpacked = 0;
};

/// These files, in the kind of archive that `name` ends in, such as .zip or .tar.gz. Nothing for
/// a kind that cannot be written. Throws ArchiveError.
std::optional<QByteArray> packArchive(const QString& name, const QMap<QString, QByteArray>& files);

} // namespace playbench
