#include "models/storage/FileWalk.h"

#include <QDir>

namespace playbench {
namespace {

bool isLitter(const QString& path) {
    static const QStringList names{"__MACOSX",    ".DS_Store", "Thumbs.db",
                                   "desktop.ini", ".git",      ".history"};
    return std::ranges::any_of(path.split('/'), [](const QString& part) {
        return names.contains(part) || part.startsWith("._");
    });
}

void visitOnDisk(const QFileInfo& entry, const QString& path, const FileVisitor& visit) {
    const auto read = [&](qint64 most) -> std::optional<QByteArray> {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly)) {
            throw ZipError(
                ("'" + path + "' cannot be read (" + file.errorString() + ")").toStdString());
        }
        return file.size() > most ? std::nullopt : std::optional(file.readAll());
    };
    visit({path, entry.isSymLink() || !entry.isFile(), read,
           [&](qint64) { return ZipReader::ofFile(entry.filePath()); }});
}

void walkFolder(const QDir& folder, const QString& prefix, const FileVisitor& visit) {
    if (!folder.isReadable()) {
        throw ZipError(("the folder '" + prefix + "' cannot be read").toStdString());
    }
    for (const QFileInfo& entry : folder.entryInfoList(
             QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
        if (isLitter(entry.fileName())) {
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

void walkZip(ZipReader zip, const FileVisitor& visit) {
    const auto read = [&](qint64 most) { return zip.read(most); };
    const auto unzip = [&](qint64 most) {
        auto bytes = zip.read(most);
        return bytes ? std::optional(ZipReader::ofBytes(std::move(*bytes))) : std::nullopt;
    };
    while (const auto entry = zip.next()) {
        if (entry->kind != ZipReader::Entry::Kind::Folder && !entry->path.endsWith('/') &&
            !isLitter(entry->path)) {
            visit({entry->path.startsWith("./") ? entry->path.mid(2) : entry->path,
                   entry->kind == ZipReader::Entry::Kind::Link, read, unzip});
        }
    }
}

void walkPath(const QString& folderOrFile, const FileVisitor& visit) {
    const QFileInfo top(folderOrFile);
    if (top.isDir()) {
        walkFolder(folderOrFile, {}, visit);
    } else if (isZipName(folderOrFile)) {
        walkZip(ZipReader::ofFile(folderOrFile), visit);
    } else {
        visitOnDisk(QFileInfo(top.canonicalFilePath()), top.fileName(), visit);
    }
}

bool isZipName(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

} // namespace playbench
