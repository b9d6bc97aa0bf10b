#include "models/engine/grading/intake/DownloadLayout.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/grading/intake/UploadName.h"
#include "models/engine/text/RulesText.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>
#include <QSet>

namespace playbench {
namespace {

/// Maps each entry of a folder to the paths inside it. The list is empty for a plain file.
using Entries = QMap<QString, QStringList>;

Entries entriesOf(const QStringList& paths) {
    Entries entries;
    for (const QString& path : paths) {
        QStringList& inside = entries[path.section('/', 0, 0)];
        if (path.contains('/')) {
            inside << path.section('/', 1);
        }
    }
    return entries;
}

bool isFromCourseSite(const QString& name) {
    return !UploadName(name).student.isEmpty();
}

bool isNamedAsUpload(const Exercise& exercise, const QString& name) {
    const UploadName parsed(name);
    return !parsed.team(exercise.uploadName).isEmpty() || !parsed.student.isEmpty();
}

bool isArchiveButNoJar(const QString& name) {
    return isArchiveName(name) && !name.endsWith(".jar");
}

bool looksLikeOneSubmission(const Exercise& exercise, const QString& name, const Entries& entries) {
    static const QStringList projectSigns{"src",       "bin",          "out",     ".idea",
                                          ".project",  ".vscode",      "pom.xml", "build.gradle",
                                          "nbproject", "package.bluej"};
    const QStringList names = entries.keys();
    const auto named =
        std::ranges::count_if(names, std::bind_front(isNamedAsUpload, std::cref(exercise)));
    const auto isSign = [&](const QString& entry) {
        return entry.endsWith(".java", Qt::CaseInsensitive) || projectSigns.contains(entry) ||
               exercise.projectFolders.contains(entry);
    };
    // This is Moodle's folder for one student. A Canvas name is no proof: "all_2026_03_01" fits
    // too.
    if (name.contains("_assignsubmission_")) {
        return true;
    }
    if (std::ranges::any_of(names, isFromCourseSite) || named >= 2) {
        return false;
    }
    // A folder named for the project is still not one submission if it holds several teams' work.
    const auto holdsOwnWork = [&, file = exercise.files().back()](const QString& entry) {
        return !projectSigns.contains(entry) &&
               std::ranges::any_of(entries[entry], [&](const QString& path) {
                   return path.section('/', -1) == file;
               });
    };
    const auto teams = std::ranges::count_if(names, holdsOwnWork) +
                       std::ranges::count_if(names, isArchiveButNoJar);
    return teams < 3 && (isNamedAsUpload(exercise, name) || std::ranges::any_of(names, isSign));
}

/// Returns the path at which each upload begins. One empty path means that all is a single upload.
QStringList uploadRootsAmong(const Exercise& exercise, const QString& name,
                             const QStringList& paths) {
    const Entries entries = entriesOf(paths);
    const bool repositories =
        holdsRepositories(name) && std::ranges::none_of(entries.keys(), isFromCourseSite);
    if (!repositories && looksLikeOneSubmission(exercise, name, entries)) {
        return {QString()};
    }
    QStringList roots;
    for (const auto& [entry, inside] : entries.asKeyValueRange()) {
        if (repositories && !inside.isEmpty() && !holdsRepositories(entry)) {
            roots << entry;
            continue;
        }
        if (!isNamedAsUpload(exercise, entry) && !isWorkFile(entry) &&
            std::ranges::none_of(inside, isWorkFile) &&
            std::ranges::none_of(entriesOf(inside).keys(), isFromCourseSite)) {
            continue;
        }
        // A folder with one upload in it is that student's, unless the upload says whose it is.
        // With more, it is a section or a wrapper.
        const QStringList deeper =
            inside.isEmpty() ? QStringList() : uploadRootsAmong(exercise, entry, inside);
        const QString first = deeper.value(0);
        if (deeper.size() < 2 && !isFromCourseSite(first.section('/', -1)) &&
            (first.isEmpty() || !holdsRepositories(entry))) {
            roots << entry;
            continue;
        }
        for (const QString& root : deeper) {
            roots << entry + '/' + root;
        }
    }
    return roots;
}

} // namespace

bool isWorkFile(const QString& path) {
    static const QRegularExpression work(R"(\.(java|class|gz)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return work.match(path).hasMatch() || isArchiveName(path);
}

bool holdsRepositories(const QString& folder) {
    static const QRegularExpression suffix(R"(-submissions( ?\(\d+\))?$)");
    return withoutArchiveSuffix(folder).contains(suffix);
}

QStringList listFilesUnder(const QString& path) {
    QStringList paths;
    walkPath(path, [&](const WalkedFile& file) { paths << file.path; });
    return paths;
}

QString existingAbsolutePath(const QString& path) {
    if (path.isEmpty() || !QFileInfo::exists(path)) {
        throw inputError("There is no file or folder '" + path + "'.");
    }
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

std::optional<QStringList> findUploadRoots(const Exercise& exercise, const QString& path) {
    const QFileInfo top(path);
    if (!top.isDir() && !isArchiveName(path)) {
        return std::nullopt;
    }
    try {
        const QStringList roots = uploadRootsAmong(exercise, top.fileName(), listFilesUnder(path));
        const bool oneArchive =
            !top.isDir() && roots.size() == 1 && !isArchiveName(roots.front()) &&
            !isFromCourseSite(roots.front().section('/', -1)) &&
            !holdsRepositories(('/' + top.fileName() + '/' + roots.front()).section('/', -2, -2));
        return roots == QStringList{QString()} || oneArchive ? std::nullopt : std::optional(roots);
    } catch (const ArchiveError& error) {
        if (top.isDir()) {
            throw inputError("In '" + path + "', " + messageOf(error) +
                             ". Give yourself permission to read it, or move it away.");
        }
        return std::nullopt;
    }
}

bool isOneSubmission(const QString& path, const Exercise& exercise) {
    return !findUploadRoots(exercise, existingAbsolutePath(path));
}

bool holdsUploads(const QString& path, const Exercise& exercise) {
    return !findUploadRoots(exercise, existingAbsolutePath(path)).value_or(QStringList()).isEmpty();
}

bool holdsOnePersonsLabs(const QString& path, const Exercise& exercise) {
    const QString top = existingAbsolutePath(path);
    const QStringList roots = findUploadRoots(exercise, top).value_or(QStringList());
    const auto isUpload = [&](const QString& root) {
        return isArchiveName(root) || isNamedAsUpload(exercise, root.section('/', -1)) ||
               holdsRepositories((top + '/' + root).section('/', -2, -2));
    };
    if (std::ranges::any_of(roots, isUpload)) {
        return false;
    }
    QMap<QString, QSet<QString>> rootsWith; // by a file's name
    for (const QString& file : listFilesUnder(top)) {
        const QString name = file.section('/', -1);
        const auto root = std::ranges::find_if(
            roots, [&](const QString& start) { return file.startsWith(start + '/'); });
        if (root != roots.end() && name.endsWith(".java") && name != "Main.java") {
            rootsWith[name] << *root;
        }
    }
    return std::ranges::none_of(rootsWith, [&](const QSet<QString>& holders) {
        return holders.size() > 1 && 2 * holders.size() > roots.size();
    });
}

} // namespace playbench
