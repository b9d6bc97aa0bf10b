#include "models/engine/files/Archive.h"

#include "models/platform/Platform.h"

#include <QDateTime>
#include <QFile>
#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>
#include <array>

namespace playbench {
namespace {

// In the C locale, libarchive gives no name at all for an entry with an accent.
using platform::useUtf8Locale;

constexpr qint64 largestUnpacked = qint64{1} << 30;

QString entryPath(archive_entry* entry) {
    const QByteArray bytes(archive_entry_pathname(entry));
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    const QString path = utf8.decode(bytes);
    return (utf8.hasError() ? QString::fromLatin1(bytes) : path)
        .normalized(QString::NormalizationForm_C)
        .replace('\\', '/');
}

} // namespace

ArchiveReader::ArchiveReader() : m_archive(archive_read_new(), archive_read_free) {
    // Read a zip only by its directory at the end. Read from the front, a truncated zip seems
    // whole.
    archive_read_support_format_zip_seekable(m_archive.get());
    archive_read_set_format_option(m_archive.get(), "zip", "mac-ext", nullptr);
    // Enable each filter by name, since some of libarchive's others start external programs.
    for (const auto support : {archive_read_support_format_tar, archive_read_support_format_7zip,
                               archive_read_support_format_rar, archive_read_support_format_rar5,
                               archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
        support(m_archive.get());
    }
}

ArchiveReader ArchiveReader::ofFile(const QString& path) {
    const auto locale = useUtf8Locale();
    ArchiveReader reader;
    reader.require(archive_read_open_filename(reader.m_archive.get(),
                                              QFile::encodeName(path).constData(),
                                              65'536) == ARCHIVE_OK);
    return reader;
}

ArchiveReader ArchiveReader::ofBytes(QByteArray bytes) {
    const auto locale = useUtf8Locale();
    ArchiveReader reader;
    reader.m_bytes = std::move(bytes);
    reader.require(archive_read_open_memory(reader.m_archive.get(), reader.m_bytes.constData(),
                                            reader.m_bytes.size()) == ARCHIVE_OK);
    return reader;
}

std::optional<ArchiveReader::Entry> ArchiveReader::next() {
    const auto locale = useUtf8Locale();
    archive_entry* entry = nullptr;
    m_encrypted = false;
    const int status = archive_read_next_header(m_archive.get(), &entry);
    if (status == ARCHIVE_EOF) {
        return std::nullopt;
    }
    require(status >= ARCHIVE_WARN);
    m_encrypted = archive_entry_is_encrypted(entry) != 0;
    // Only a zip's entries can be skipped without unpacking them.
    if (archive_format(m_archive.get()) != ARCHIVE_FORMAT_ZIP) {
        m_unpacked += std::clamp<qint64>(archive_entry_size(entry), 512, largestUnpacked + 1);
        if (m_unpacked > largestUnpacked) {
            throw ArchiveError(
                "it unpacks to more than 1 GiB, the limit for an archive that is not a zip");
        }
    }
    switch (archive_entry_filetype(entry)) {
    case AE_IFREG:
        return Entry{entryPath(entry), Entry::Kind::File};
    case AE_IFDIR:
        return Entry{entryPath(entry), Entry::Kind::Folder};
    default:
        return Entry{entryPath(entry), Entry::Kind::Link};
    }
}

std::optional<QByteArray> ArchiveReader::read(qint64 maxBytes) {
    require(!m_encrypted);
    QByteArray content;
    std::array<char, 16'384> buffer{};
    while (content.size() <= maxBytes) {
        const la_ssize_t size = archive_read_data(m_archive.get(), buffer.data(), buffer.size());
        require(size >= 0);
        if (size == 0) {
            return content;
        }
        content.append(buffer.data(), size);
    }
    return std::nullopt;
}

void ArchiveReader::require(bool succeeded) const {
    if (succeeded) {
        return;
    }
    const QString detail = QString::fromUtf8(archive_error_string(m_archive.get())).simplified();
    throw ArchiveError(m_encrypted ? "it is encrypted"
                                   : "it is cut short, damaged or not an archive (" + detail + ")");
}

std::optional<QByteArray> packArchive(const QString& name, const QMap<QString, QByteArray>& files) {
    const auto locale = useUtf8Locale();
    QByteArray bytes;
    const std::shared_ptr<archive> writer(archive_write_new(), archive_write_free);
    if (archive_write_set_format_filter_by_ext(writer.get(), qUtf8Printable(name.toLower())) !=
        ARCHIVE_OK) {
        return std::nullopt;
    }
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw ArchiveError("Cannot make the archive '" + name + "'.");
        }
    };
    const auto append = [](archive*, void* target, const void* data, std::size_t size) {
        const auto length = static_cast<la_ssize_t>(size);
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(data), length);
        return length;
    };
    archive_write_set_bytes_in_last_block(writer.get(), 1); // or a zip is padded as a tape would be
    require(archive_write_open(writer.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK);
    for (const auto& [path, content] : files.asKeyValueRange()) {
        const std::shared_ptr<archive_entry> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), qUtf8Printable(path));
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), content.size());
        archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
        require(archive_write_header(writer.get(), entry.get()) == ARCHIVE_OK &&
                archive_write_data(writer.get(), content.constData(), content.size()) ==
                    content.size());
    }
    require(archive_write_close(writer.get()) == ARCHIVE_OK);
    return bytes;
}

} // namespace playbench
