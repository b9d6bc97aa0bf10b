#include "models/engine/java/Upload.h"

#include "models/engine/files/FileStore.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace playbench {
namespace {

constexpr qint64 mostUnpacked = 16 << 20;
constexpr qint64 largestInnerArchive = 64 << 20;
constexpr int deepestArchive = 2;
constexpr int mostJavaFiles = 20'000;
constexpr qsizetype mostProblems = 10;

bool climbsOut(const QString& path) {
    static const QRegularExpression outside(R"(^/|^[A-Za-z]:/|(^|/)\.\.(/|$))");
    return outside.match(path).hasMatch();
}

bool isJavaName(const QString& path) {
    return path.endsWith(".java", Qt::CaseInsensitive);
}

} // namespace

void Upload::add(const WalkedFile& file, int archiveDepth) {
    try {
        if (climbsOut(file.path)) {
            complain(file, "points outside its folder, and was not read");
        } else if (file.isLink) {
            complain(file, "is a link, and was not followed");
        } else if (isJavaName(file.path)) {
            ++javaFiles;
            requireRoom();
            const auto bytes = file.read(largestSourceFile);
            unpacked += bytes ? bytes->size() : largestSourceFile;
            requireRoom();
            if (bytes) {
                sources.emplace_back(file.path, *bytes);
            } else {
                complain(file, "is larger than 1 MiB, the limit for a source file");
            }
        } else if (isArchiveName(file.path) && !isLibrary(file.path)) {
            addArchive(file, archiveDepth);
        } else {
            // What may be a required file in another form is never crowded out.
            const QString fileName = file.path.section('/', -1);
            const bool mayBeWork = fileName.contains(".java") ||
                                   (fileName.endsWith(".class") && !fileName.contains('$'));
            if (others.size() < (mayBeWork ? 20 : 1) * mostProblems) {
                others << fileName;
            }
            if (otherNames.size() < mostJavaFiles) {
                otherNames << fileName;
            }
            keep(file);
        }
    } catch (const ArchiveError& error) {
        // The outermost archive speaks for all inside it, and the rest of that one is left unread.
        if (archiveDepth > 0) {
            throw;
        }
        complain(file, QString("cannot be used: ") + error.what());
    }
}

/// A jar that was handed in by itself is the work. One in a project's folders is a library.
bool Upload::isLibrary(const QString& path) const {
    const QString inside = path.startsWith(name + '/') ? path.mid(name.size() + 1) : path;
    return path.endsWith(".jar", Qt::CaseInsensitive) && path != name &&
           (inside.contains('/') || isArchiveName(name));
}

void Upload::addArchive(const WalkedFile& file, int archiveDepth) {
    if (archiveDepth >= deepestArchive) {
        complain(file, "is inside two other archives, and was not opened");
        return;
    }
    // A team's own archive, inside a download, may hold a whole IDE project; only one within that
    // counts as unpacked.
    unpacked += archiveDepth == 0 ? 0 : mostUnpacked / 8;
    requireRoom();
    const qint64 most = archiveDepth == 0 ? largestInnerArchive : mostUnpacked;
    auto archive = file.openArchive(most);
    if (!archive) {
        complain(file, QString("is larger than %1 MiB, the limit for an archive inside another")
                           .arg(most >> 20));
        return;
    }
    const QString prefix = file.path == name && !keepsItsName ? QString() : file.path + '/';
    walkArchive(std::move(*archive), [&](WalkedFile inner) {
        if (!climbsOut(inner.path)) {
            inner.path.prepend(prefix);
        }
        add(inner, archiveDepth + 1);
    });
}

bool Upload::keeps(const QString& path) const {
    return std::ranges::any_of(keptEndings, [&](const QString& ending) {
        return path.endsWith(ending, Qt::CaseInsensitive);
    });
}

void Upload::keep(const WalkedFile& file) {
    constexpr qint64 largestKept = 8 << 20;
    constexpr qint64 mostKept = 32 << 20;
    constexpr qint64 leastCounted = 4096; // which bounds their number too
    if (keptSize < 2 * mostKept && keeps(file.path)) {
        const QByteArray content =
            file.read(std::clamp<qint64>(mostKept - keptSize, 0, largestKept))
                .value_or(QByteArray());
        keptSize += std::max<qint64>(content.size(), leastCounted);
        kept[file.path] = storeFile(content);
    }
}

void Upload::complain(const WalkedFile& file, const QString& clause) {
    isPartlyRead = isPartlyRead || isJavaName(file.path) ||
                   (isArchiveName(file.path) && !isLibrary(file.path));
    if (problems.size() < mostProblems) {
        problems << "'" + file.path + "' " + clause + ".";
    }
}

void Upload::requireRoom() const {
    if (unpacked > mostUnpacked || javaFiles > mostJavaFiles) {
        throw ArchiveError(
            "it unpacks to more than 16 MiB or 20,000 Java files, the limit for a submission");
    }
}

Upload readUpload(const QString& path, const QStringList& keptEndings) {
    const QFileInfo top(path);
    Upload upload{.name = top.fileName(), .keptEndings = keptEndings};
    try {
        if (top.isFile() && isArchiveName(path)) {
            upload.add(
                {upload.name, false, {}, [&](qint64) { return ArchiveReader::ofFile(path); }});
        } else {
            walkPath(path, [&](const WalkedFile& file) { upload.add(file); });
        }
    } catch (const ArchiveError& error) {
        upload.problems << QString("It cannot be used: %1.").arg(error.what());
        upload.isPartlyRead = true;
    }
    return upload;
}

} // namespace playbench
