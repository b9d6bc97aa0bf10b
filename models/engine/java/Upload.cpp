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

bool escapesFolder(const QString& path) {
    static const QRegularExpression outside(R"(^/|^[A-Za-z]:/|(^|/)\.\.(/|$))");
    return outside.match(path).hasMatch();
}

bool isJavaName(const QString& path) {
    return path.endsWith(".java", Qt::CaseInsensitive);
}

} // namespace

void Upload::add(const WalkedFile& file, int archiveDepth) {
    try {
        if (escapesFolder(file.path)) {
            addProblem(file, "points outside its folder, and was not read");
        } else if (file.isLink) {
            addProblem(file, "is a link, and was not followed");
        } else if (isJavaName(file.path)) {
            ++javaFiles;
            requireWithinLimits();
            const auto bytes = file.read(largestSourceFile);
            unpacked += bytes ? bytes->size() : largestSourceFile;
            requireWithinLimits();
            if (bytes) {
                sources.emplace_back(file.path, *bytes);
            } else {
                addProblem(file, "is larger than 1 MiB, the limit for a source file");
            }
        } else if (isArchiveName(file.path) && !isLibrary(file.path)) {
            addArchive(file, archiveDepth);
        } else {
            // A file that may be the required work in another form gets a higher limit, so that
            // other files do not crowd it out.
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
        // Report the error once, for the outermost archive, and leave the rest of that unread.
        if (archiveDepth > 0) {
            throw;
        }
        addProblem(file, QString("cannot be used: ") + error.what());
    }
}

/// Returns whether a jar is a library in a project's folders. A jar that was handed in by itself is
/// the student's work.
bool Upload::isLibrary(const QString& path) const {
    const QString inside = path.startsWith(name + '/') ? path.mid(name.size() + 1) : path;
    return path.endsWith(".jar", Qt::CaseInsensitive) && path != name &&
           (inside.contains('/') || isArchiveName(name));
}

void Upload::addArchive(const WalkedFile& file, int archiveDepth) {
    if (archiveDepth >= deepestArchive) {
        addProblem(file, "is inside two other archives, and was not opened");
        return;
    }
    // A team's own archive, inside a download, may hold a whole IDE project; only one within that
    // counts as unpacked.
    unpacked += archiveDepth == 0 ? 0 : mostUnpacked / 8;
    requireWithinLimits();
    const qint64 maxBytes = archiveDepth == 0 ? largestInnerArchive : mostUnpacked;
    auto archive = file.openArchive(maxBytes);
    if (!archive) {
        addProblem(file, QString("is larger than %1 MiB, the limit for an archive inside another")
                             .arg(maxBytes >> 20));
        return;
    }
    const QString prefix =
        file.path == name && !prefixesPathsWithName ? QString() : file.path + '/';
    walkArchive(std::move(*archive), [&](WalkedFile inner) {
        if (!escapesFolder(inner.path)) {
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
    constexpr qint64 leastCounted = 4096; // a minimum size also limits the number of files
    if (keptSize < 2 * mostKept && keeps(file.path)) {
        const QByteArray content =
            file.read(std::clamp<qint64>(mostKept - keptSize, 0, largestKept))
                .value_or(QByteArray());
        keptSize += std::max<qint64>(content.size(), leastCounted);
        kept[file.path] = storeFile(content);
    }
}

void Upload::addProblem(const WalkedFile& file, const QString& clause) {
    isPartlyRead = isPartlyRead || isJavaName(file.path) ||
                   (isArchiveName(file.path) && !isLibrary(file.path));
    if (problems.size() < mostProblems) {
        problems << "'" + file.path + "' " + clause + ".";
    }
}

void Upload::requireWithinLimits() const {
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
