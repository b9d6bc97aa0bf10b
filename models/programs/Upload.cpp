#include "models/programs/Upload.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace playbench {
namespace {

constexpr qint64 mostUnpacked = 16 << 20;
constexpr qint64 largestInnerZip = 64 << 20;
constexpr int deepestZip = 2;
constexpr int mostFiles = 20'000;
constexpr qsizetype mostProblems = 10;

bool climbsOut(const QString& path) {
    static const QRegularExpression outside(R"(^/|^[A-Za-z]:/|(^|/)\.\.(/|$))");
    return outside.match(path).hasMatch();
}

/// Too much has been unpacked to look any further.
struct Overfull : ZipError {
    using ZipError::ZipError;
};

} // namespace

void Upload::add(const WalkedFile& file, int zipDepth) {
    const auto complain = [&](const QString& clause) {
        if (problems.size() < mostProblems) {
            problems << "'" + file.path + "' " + clause + ".";
        }
    };
    const bool isJava = file.path.endsWith(".java", Qt::CaseInsensitive);
    const auto requireRoom = [this] {
        if (unpacked > mostUnpacked ||
            filesNotHeld + static_cast<int>(sources.size()) > mostFiles) {
            throw Overfull(
                "it unpacks to more than 16 MiB or 20,000 files, the limit for a submission");
        }
    };
    try {
        requireRoom();
        if (climbsOut(file.path)) {
            complain("points outside its folder, and was not read");
        } else if (file.isLink) {
            complain("is a link, and was not followed");
        } else if (isJava) {
            const auto bytes = file.read(largestSourceFile);
            unpacked += bytes ? bytes->size() : largestSourceFile;
            requireRoom();
            if (bytes) {
                sources.emplace_back(file.path, *bytes);
            } else {
                complain("is larger than 1 MiB, the limit for a source file");
            }
        } else if (isZipName(file.path) && zipDepth < deepestZip) {
            ++filesNotHeld;
            // A team's own zip, inside a download, may hold a whole IDE project; only one within
            // that counts as unpacked.
            const qint64 most = zipDepth == 0 ? largestInnerZip : mostUnpacked;
            auto zip = file.unzip(most);
            if (!zip) {
                return complain(QString("is larger than %1 MiB, the limit for a zip inside another")
                                    .arg(most >> 20));
            }
            unpacked += zipDepth == 0 ? 0 : mostUnpacked / 8;
            const QString prefix = file.path == name ? QString() : file.path + '/';
            walkZip(std::move(*zip), [&](WalkedFile inner) {
                inner.path = climbsOut(inner.path) ? inner.path : prefix + inner.path;
                add(inner, zipDepth + 1);
            });
        } else {
            ++filesNotHeld;
            // What may be a required file in another form is never crowded out.
            const QString fileName = file.path.section('/', -1);
            const bool telling =
                fileName.startsWith("PureStack.") || fileName.startsWith("TowerNimPlayer.");
            if (others.size() < (telling ? 2 : 1) * mostProblems) {
                others << fileName;
            }
        }
    } catch (const ZipError& error) {
        // The outermost zip speaks for all inside it, and the rest of that zip is left unread.
        if (zipDepth > 0) {
            throw;
        }
        complain(QString("cannot be used: ") + error.what());
    }
}

std::vector<JavaSource> Upload::candidatesFor(const QString& type) const {
    std::vector<JavaSource> found;
    for (const JavaSource& source : sources) {
        // A file too broken to show what it declares still counts by its name.
        const bool declares = source.types.contains(type) ||
                              (source.types.isEmpty() && source.fileName() == type + ".java");
        const auto isCopy = [&](const JavaSource& earlier) {
            return earlier.text.trimmed() == source.text.trimmed();
        };
        if (declares && std::ranges::none_of(found, isCopy)) {
            found.push_back(source);
        }
    }
    return found;
}

Upload readUpload(const QString& path) {
    const QFileInfo top(path);
    Upload upload{top.fileName()};
    try {
        if (top.isFile() && isZipName(path)) {
            upload.add({upload.name, false, {}, [&](qint64) { return ZipReader::ofFile(path); }});
        } else {
            walkPath(path, [&](const WalkedFile& file) { upload.add(file); });
        }
    } catch (const ZipError& error) {
        upload.problems << QString("It cannot be used: %1.").arg(error.what());
    }
    return upload;
}

QString pathsOf(const std::vector<JavaSource>& sources) {
    QStringList paths;
    for (const JavaSource& source : sources) {
        paths << source.path;
    }
    return paths.join(" and ");
}

} // namespace playbench
