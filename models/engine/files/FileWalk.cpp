#include "models/engine/files/FileWalk.h"

#include "models/engine/text/RulesText.h"

#include <QDir>
#include <QRegularExpression>

namespace playbench {
namespace {

bool isJunkFile(const QString& path) {
    static const QStringList names{"__MACOSX",    ".DS_Store", "Thumbs.db",
                                   "desktop.ini", ".git",      ".history"};
    return std::ranges::any_of(path.split('/'), [](const QString& part) {
        return names.contains(part) || part.startsWith("._");
    });
}

void visitOnDisk(const QFileInfo& entry, const QString& path, const FileVisitor& visit) {
    const auto read = [&](qint64 maxBytes) -> std::optional<QByteArray> {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly)) {
            throw ArchiveError("'" + path + "' cannot be read (" + file.errorString() + ")");
        }
        return file.size() > maxBytes ? std::nullopt : std::optional(file.readAll());
    };
    visit({path, entry.isSymLink() || !entry.isFile(), read,
           [&](qint64) { return ArchiveReader::ofFile(entry.filePath()); }});
}

void walkFolder(const QDir& folder, const QString& prefix, const FileVisitor& visit) {
    if (!folder.isReadable()) {
        throw ArchiveError("the folder '" + prefix + "' cannot be read");
    }
    for (const QFileInfo& entry : folder.entryInfoList(
             QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
        if (isJunkFile(entry.fileName())) {
            continue;
        }
        if (entry.isDir() && !entry.isSymLink()) {
            walkFolder(entry.filePath(), prefix + entry.fileName() + '/', visit);
        } else {
            // Unzipped on Linux, a zip from Windows can leave backslashes in its files' names.
            visitOnDisk(entry, prefix + entry.fileName().replace('\\', '/'), visit);
        }
    }
}

} // namespace

void walkArchive(ArchiveReader archive, const FileVisitor& visit) {
    const auto read = [&](qint64 maxBytes) { return archive.read(maxBytes); };
    const auto openArchive = [&](qint64 maxBytes) {
        auto bytes = archive.read(maxBytes);
        return bytes ? std::optional(ArchiveReader::ofBytes(std::move(*bytes))) : std::nullopt;
    };
    while (const auto entry = archive.next()) {
        if (entry->kind != ArchiveReader::Entry::Kind::Folder && !entry->path.endsWith('/') &&
            !isJunkFile(entry->path)) {
            visit({entry->path.startsWith("./") ? entry->path.mid(2) : entry->path,
                   entry->kind == ArchiveReader::Entry::Kind::Link, read, openArchive});
        }
    }
}

void walkPath(const QString& folderOrFile, const FileVisitor& visit) {
    const QFileInfo top(folderOrFile);
    if (top.isDir()) {
        walkFolder(folderOrFile, {}, visit);
    } else if (isArchiveName(folderOrFile)) {
        walkArchive(ArchiveReader::ofFile(folderOrFile), visit);
    } else {
        visitOnDisk(QFileInfo(top.canonicalFilePath()), top.fileName(), visit);
    }
}

QString withoutArchiveSuffix(QString path) {
    static const QRegularExpression suffix(
        R"(\.(zip|jar|7z|rar|tgz|tbz2?|txz|tar(-\d+| ?\(\d+\))?(\.(gz|bz2|xz|zst))?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return path.remove(suffix);
}

bool isArchiveName(const QString& path) {
    return withoutArchiveSuffix(path) != path;
}

QByteArray readWholeFile(const QString& path) {
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError) {
        throw runtimeError("Cannot read '" + path + "': " + file.errorString() + ".");
    }
    return bytes;
}

} // namespace playbench
