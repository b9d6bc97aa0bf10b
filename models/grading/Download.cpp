#include "models/grading/Download.h"

#include "models/programs/Process.h"
#include "rules/text/Text.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>

#include <map>

namespace playbench {
namespace {

/// The files under each entry of one folder. A file has none.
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

bool isWork(const QString& path) {
    static const QRegularExpression work(R"(\.(java|class|zip|rar|7z|tar|tgz|gz|jar)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return work.match(path).hasMatch();
}

bool isNamedAsUpload(const QString& name) {
    const UploadName parsed(name);
    return !parsed.team.isEmpty() || !parsed.student.isEmpty();
}

bool looksLikeOne(const QString& name, const Entries& entries) {
    static const QStringList projectSigns{"src",       "bin",          "out",     ".idea",
                                          ".project",  ".vscode",      "pom.xml", "build.gradle",
                                          "nbproject", "package.bluej"};
    const QStringList names = entries.keys();
    const auto named = std::ranges::count_if(names, isNamedAsUpload);
    const auto isSign = [](const QString& entry) {
        return entry.endsWith(".java", Qt::CaseInsensitive) || projectSigns.contains(entry);
    };
    const bool fromCanvas = std::ranges::any_of(
        names, [](const QString& entry) { return !UploadName(entry).student.isEmpty(); });
    if (fromCanvas || named >= 2) {
        return false;
    }
    // A folder named for the project can still be a class, if it holds several teams' own.
    const auto holdsOwnWork = [](const QStringList& inside) {
        return inside.contains("TowerNimPlayer.java") || inside.contains("src/TowerNimPlayer.java");
    };
    const auto teams =
        std::ranges::count_if(entries, holdsOwnWork) + std::ranges::count_if(names, isZipName);
    return teams < 3 && (isNamedAsUpload(name) || std::ranges::any_of(names, isSign));
}

/// The paths at which an upload begins. An empty one means that the whole is one.
QStringList uploadRoots(const QString& name, const QStringList& paths) {
    const Entries entries = entriesOf(paths);
    if (looksLikeOne(name, entries)) {
        return {QString()};
    }
    QStringList roots;
    for (const auto& [entry, inside] : entries.asKeyValueRange()) {
        if (inside.isEmpty() ? !isNamedAsUpload(entry) && !isWork(entry)
                             : !isNamedAsUpload(entry) && std::ranges::none_of(inside, isWork)) {
            continue;
        }
        // A folder with one upload in it is that student's; with more, it is a section or a
        // wrapper.
        const QStringList deeper = inside.isEmpty() ? QStringList() : uploadRoots(entry, inside);
        if (deeper.size() < 2) {
            roots << entry;
            continue;
        }
        for (const QString& root : deeper) {
            roots << entry + '/' + root;
        }
    }
    return roots;
}

QStringList listFiles(const QString& path) {
    QStringList paths;
    walkPath(path, [&](const WalkedFile& file) { paths << file.path; });
    return paths;
}

/// Works out the team from the upload's name or else from the names inside, and notes wrong ones.
void nameTeam(Submission& submission, const QString& uploadPath) {
    const UploadName name(uploadPath.section('/', -1));
    QString innerTeam;
    bool inRightFolder = false;
    for (const QString& path : submission.packed.keys()) {
        for (const QString& part : path.split('/')) {
            const UploadName inner(part);
            innerTeam = innerTeam.isEmpty() ? inner.team : innerTeam;
        }
    }
    const QString fallback = !name.student.isEmpty()    ? name.student
                             : isZipName(name.original) ? name.original.chopped(4)
                                                        : name.original;
    submission.team = !name.team.isEmpty()   ? name.team
                      : !innerTeam.isEmpty() ? innerTeam
                                             : fallback;
    submission.uploads = {uploadPath};
    submission.late = name.late;
    if (!name.student.isEmpty()) {
        submission.students = {name.student};
        submission.userIds = {name.userId};
    }

    const bool named = !name.team.isEmpty() || !innerTeam.isEmpty();
    const QString folder = (named ? submission.team : "<team>") + "Project3";
    for (const QString& path : submission.packed.keys()) {
        inRightFolder = inRightFolder || path.section('/', -2, -2) == folder ||
                        (!path.contains('/') && name.original == folder);
    }
    if (isZipName(name.original) && name.original != folder + ".zip") {
        submission.notes
            << QObject::tr("The zip is named %1, and should be %2.zip.").arg(name.original, folder);
    }
    if (!inRightFolder && !submission.packed.isEmpty()) {
        submission.notes
            << QObject::tr("The Java files should be directly in a folder named %1.").arg(folder);
    }
}

Submission readOne(const QString& path) {
    Upload upload = readUpload(path);
    Submission submission;
    submission.absorb(upload);
    nameTeam(submission, upload.name);
    return submission;
}

/// Partners may write their names in either order; one student's loose files belong together.
std::vector<Submission> mergedByTeam(std::vector<Submission> uploads) {
    const auto isByStudent = [](const Submission& upload) {
        return upload.students == QStringList{upload.team} &&
               UploadName(upload.uploads.front().section('/', -1)).team.isEmpty();
    };
    // A student's further uploads, a README say, go with the one that names their team.
    for (Submission& upload : uploads) {
        for (const Submission& named : uploads) {
            if (named.userIds == upload.userIds && isByStudent(upload) && !isByStudent(named)) {
                upload.team = named.team;
            }
        }
    }
    std::map<QString, Submission> teams;
    for (const Submission& upload : uploads) {
        QStringList members = upload.members();
        members.sort(Qt::CaseInsensitive);
        const bool byStudent = isByStudent(upload);
        const auto [team, isNew] = teams.try_emplace(
            members.join('/').toCaseFolded() + (byStudent ? '/' + upload.userIds.front() : ""),
            upload);
        if (!isNew) {
            team->second.merge(upload);
        }
    }
    // Two students of one name must not share a row of the marking file.
    std::vector<Submission> merged;
    QSet<QString> taken;
    for (auto& [key, submission] : teams) {
        const QString wanted = submission.team;
        for (int copy = 2; taken.contains(submission.team.toCaseFolded()); ++copy) {
            submission.team = QString("%1 (%2)").arg(wanted).arg(copy);
        }
        taken << submission.team.toCaseFolded();
        merged.push_back(std::move(submission));
    }
    std::ranges::sort(merged, {},
                      [](const Submission& submission) { return submission.team.toCaseFolded(); });
    return merged;
}

Download readClass(const QString& path, const QStringList& roots, const Control& control) {
    Download download;
    std::map<QString, std::pair<Upload, Submission>> found;
    for (const QString& root : roots) {
        found[root];
    }
    walkPath(path, [&](const WalkedFile& file) {
        if (!control.carryOn()) {
            throw Stopped();
        }
        QString root = file.path;
        while (!found.contains(root) && root.contains('/')) {
            root = root.section('/', 0, -2);
        }
        if (const auto entry = found.find(root); entry != found.end()) {
            entry->second.first.add(file);
            entry->second.second.absorb(entry->second.first);
        } else {
            download.passedOver << file.path;
        }
    });
    std::vector<Submission> uploads;
    for (auto& [root, entry] : found) {
        nameTeam(entry.second, root);
        uploads.push_back(std::move(entry.second));
    }
    download.submissions = mergedByTeam(std::move(uploads));
    return download;
}

QString absolutePath(const QString& path) {
    if (path.isEmpty() || !QFileInfo::exists(path)) {
        throw InputError("There is no file or folder '" + path.toStdString() + "'.");
    }
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

/// Nothing when the path is one submission, which a zip that cannot be listed is taken to be.
std::optional<QStringList> classRoots(const QString& path) {
    const QFileInfo top(path);
    if (!top.isDir() && !isZipName(path)) {
        return std::nullopt;
    }
    try {
        const QStringList roots = uploadRoots(top.fileName(), listFiles(path));
        const bool oneZip = !top.isDir() && roots.size() == 1 && !isZipName(roots.front()) &&
                            UploadName(roots.front()).student.isEmpty();
        return roots == QStringList{QString()} || oneZip ? std::nullopt : std::optional(roots);
    } catch (const ZipError& error) {
        if (top.isDir()) {
            throw InputError("In '" + path.toStdString() + "', " + error.what() +
                             ". Give yourself leave to read it, or move it away.");
        }
        return std::nullopt;
    }
}

} // namespace

Download readDownload(const QString& path, const Control& control) {
    const QString top = absolutePath(path);
    const auto roots = classRoots(top);
    if (!roots) {
        if (!isWork(top) && !QFileInfo(top).isDir()) {
            throw InputError(inQuotes(QFileInfo(top).fileName().toStdString()) +
                             " is not a folder, a zip or a Java file.");
        }
        return {{readOne(top)}, {}};
    }
    if (roots->isEmpty()) {
        throw InputError("'" + path.toStdString() +
                         "' holds no zips and no Java files, so there is nothing to grade.");
    }
    // The course site's zip, alone in the folder that it was saved to.
    if (const QString only = top + '/' + roots->front();
        roots->size() == 1 && QFileInfo(only).isFile() && classRoots(only)) {
        Download inner = readDownload(only, control);
        inner.passedOver << listFiles(top);
        inner.passedOver.removeAll(roots->front());
        return inner;
    }
    return readClass(top, *roots, control);
}

Submission readOwnWork(const QString& path) {
    const QFileInfo chosen(absolutePath(path));
    if (chosen.isDir() || chosen.suffix() != "java") {
        return readOne(chosen.filePath());
    }
    Upload upload = readUpload(chosen.filePath());
    const QStringList own = upload.sources.empty() ? QStringList() : upload.sources.front().types;
    for (const QFileInfo& other : chosen.dir().entryInfoList({"*.java"}, QDir::Files)) {
        for (const JavaSource& source :
             other == chosen ? std::vector<JavaSource>() : readUpload(other.filePath()).sources) {
            if (source.types.isEmpty() || !own.contains(source.types.front())) {
                upload.sources.push_back(source);
            }
        }
    }
    Submission submission;
    submission.absorb(upload);
    nameTeam(submission, chosen.dir().dirName());
    return submission;
}

bool isOneSubmission(const QString& path) {
    return !classRoots(absolutePath(path));
}

} // namespace playbench
