#include "models/engine/grading/intake/Download.h"

#include "models/engine/files/Cache.h"
#include "models/engine/files/FileStore.h"
#include "models/engine/formats/TextFile.h"
#include "models/engine/jobs/Job.h"
#include "models/engine/text/RulesText.h"

#include <QDir>
#include <QMap>
#include <QObject>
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
    static const QRegularExpression work(R"(\.(java|class|gz)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return work.match(path).hasMatch() || isArchiveName(path);
}

bool isFromCourseSite(const QString& name) {
    return !UploadName(name).student.isEmpty();
}

/// Each folder in it is one student's or one group's repository.
bool holdsRepositories(const QString& folder) {
    static const QRegularExpression suffix(R"(-submissions( ?\(\d+\))?$)");
    return withoutArchiveSuffix(folder).contains(suffix);
}

bool isNamedAsUpload(const Exercise& exercise, const QString& name) {
    const UploadName parsed(name);
    return !parsed.team(exercise.uploadName).isEmpty() || !parsed.student.isEmpty();
}

bool isArchiveButNoJar(const QString& name) {
    return isArchiveName(name) && !name.endsWith(".jar");
}

bool looksLikeOne(const Exercise& exercise, const QString& name, const Entries& entries) {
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
    // Moodle's folder for one student. A Canvas name is not so sure: "all_2026_03_01" fits too.
    if (name.contains("_assignsubmission_")) {
        return true;
    }
    if (std::ranges::any_of(names, isFromCourseSite) || named >= 2) {
        return false;
    }
    // A folder named for the project can still be a class, if it holds several teams' own.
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

/// The paths at which an upload begins. An empty one means that the whole is one.
QStringList uploadRoots(const Exercise& exercise, const QString& name, const QStringList& paths) {
    const Entries entries = entriesOf(paths);
    const bool repositories =
        holdsRepositories(name) && std::ranges::none_of(entries.keys(), isFromCourseSite);
    if (!repositories && looksLikeOne(exercise, name, entries)) {
        return {QString()};
    }
    QStringList roots;
    for (const auto& [entry, inside] : entries.asKeyValueRange()) {
        if (repositories && !inside.isEmpty() && !holdsRepositories(entry)) {
            roots << entry;
            continue;
        }
        if (!isNamedAsUpload(exercise, entry) && !isWork(entry) &&
            std::ranges::none_of(inside, isWork) &&
            std::ranges::none_of(entriesOf(inside).keys(), isFromCourseSite)) {
            continue;
        }
        // A folder with one upload in it is that student's, unless the upload says whose it is.
        // With more, it is a section or a wrapper.
        const QStringList deeper =
            inside.isEmpty() ? QStringList() : uploadRoots(exercise, entry, inside);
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

QStringList listFiles(const QString& path) {
    QStringList paths;
    walkPath(path, [&](const WalkedFile& file) { paths << file.path; });
    return paths;
}

/// The first team that is named by one of the folders inside an upload.
QString teamInside(const Exercise& exercise, const Submission& submission,
                   const QString& uploadPath) {
    for (const QString& path : submission.packed.keys()) {
        const QString inside =
            path.startsWith(uploadPath + '/') ? path.mid(uploadPath.size()) : path;
        for (const QString& part : inside.split('/')) {
            if (QString team = UploadName(part).team(exercise.uploadName); !team.isEmpty()) {
                return team;
            }
        }
    }
    return {};
}

void noteWrongNames(const Exercise& exercise, Submission& submission, const UploadName& name) {
    const QString folder =
        (submission.isTeamNamed ? submission.team : "<team>") + exercise.uploadName;
    const QString given =
        name.team(exercise.uploadName).isEmpty() ? name.original : name.withoutCopyNumber();
    const bool inRightFolder =
        std::ranges::any_of(submission.packed.keys(), [&](const QString& path) {
            return path.section('/', -2, -2) == folder || (!path.contains('/') && given == folder);
        });
    if (isArchiveName(given) && given != folder + ".zip") {
        submission.notes
            << QObject::tr("The upload is named %1, and should be %2.zip.").arg(given, folder);
    }
    if (!inRightFolder && !submission.packed.isEmpty()) {
        submission.notes
            << QObject::tr("The Java files should be directly in a folder named %1.").arg(folder);
    }
}

void findAlsoRequired(const Exercise& exercise, Submission& submission) {
    const QStringList paths =
        std::exchange(submission.alsoHolds, {}).values() + submission.packed.keys();
    for (const QString& wanted : exercise.alsoRequired) {
        const auto isIt = [&](const QString& path) {
            const QString name = path.section('/', -1);
            return QStringList{name, UploadName(name).original,
                               UploadName(name).withoutCopyNumber()}
                .contains(wanted.section('/', -1), Qt::CaseInsensitive);
        };
        if (std::ranges::any_of(paths, isIt)) {
            submission.alsoHolds << wanted;
        }
        for (const auto& [path, key] : submission.kept.asKeyValueRange()) {
            if (!isIt(path)) {
                continue;
            }
            const QByteArray bytes = storedFile(key);
            const QString text = QString(decoderFor(bytes).decode(bytes)).simplified();
            if (text.isEmpty()) {
                submission.notes << QObject::tr("%1 is empty, or could not be read.").arg(wanted);
            }
            for (const QString& blank : exercise.placeholders.value(wanted)) {
                if (text.contains(blank, Qt::CaseInsensitive)) {
                    submission.notes << QObject::tr("%1 still holds %2.").arg(wanted, blank);
                }
            }
        }
    }
}

/// Says who handed it in, and for which team: by the upload's name, or else by `innerTeam`.
void identify(const Exercise& exercise, Submission& submission, const QString& uploadPath,
              const UploadName& name, const QString& innerTeam) {
    const QString own = name.team(exercise.uploadName);
    const QString named = own.isEmpty() ? innerTeam : own;
    submission.isTeamNamed = !named.isEmpty();
    submission.team = submission.isTeamNamed   ? named
                      : name.student.isEmpty() ? withoutArchiveSuffix(name.original)
                                               : name.student;
    submission.uploads = {uploadPath};
    submission.people = {name.student.isEmpty() ? uploadPath : name.userId};
    if (!name.student.isEmpty()) {
        submission.students = {name.student};
        submission.userIds = {name.userId};
    }
    submission.markLate(name.late ? submission.uploads : QStringList());
    for (const JavaSource& source : submission.sources()) {
        if (std::ranges::any_of(exercise.types(),
                                std::bind_front(&JavaSource::isNamedFor, &source))) {
            submission.work.insert(contentKey({source.text.simplified().toUtf8()}));
        }
    }
    if (!exercise.uploadName.isEmpty()) {
        noteWrongNames(exercise, submission, name);
    }
    findAlsoRequired(exercise, submission);
}

Submission submissionOf(const Exercise& exercise, Upload upload, const QString& name) {
    Submission submission;
    submission.absorb(upload);
    identify(exercise, submission, name, UploadName(name), teamInside(exercise, submission, name));
    return submission;
}

/// GitHub Classroom names each repository <assignment>-<login>. The assignment is in the name of
/// the folder that holds them; or else it is the start that all their names share.
void findSharedPrefix(const QString& top, std::vector<Submission>& people) {
    QStringList names;
    for (const Submission& person : people) {
        if (person.userIds.isEmpty()) {
            names << person.team;
        }
    }
    QString shared;
    if (names.size() > 1) {
        names.sort();
        const auto differs = std::ranges::mismatch(names.front(), names.back()).in1;
        shared = names.front().left(differs - names.front().begin());
        shared.truncate(shared.lastIndexOf('-') + 1);
    }
    for (Submission& person : people) {
        const QString folder = (top + '/' + person.uploads.front()).section('/', -2, -2);
        const QString assignment = folder.left(folder.lastIndexOf("-submissions") + 1);
        if (person.userIds.isEmpty()) {
            person.sharedPrefix = holdsRepositories(folder) && person.team.startsWith(assignment)
                                      ? assignment
                                      : shared;
        }
    }
}

/// A person is their id, however many files they handed in.
std::vector<Submission> peopleOf(const Exercise& exercise, const QString& top,
                                 std::map<QString, Submission> uploads) {
    QStringList names;
    QMap<QString, int> insideCounts;
    for (const auto& [root, upload] : uploads) {
        names << root.section('/', -1);
        ++insideCounts[teamInside(exercise, upload, root)];
    }
    const NameHints hints(names);
    std::vector<Submission> people;
    QMap<QString, std::size_t> places;
    for (auto& [root, upload] : uploads) {
        const UploadName name(root.section('/', -1), hints);
        // Repositories all start from one skeleton, so a folder's name inside them tells nothing.
        const QString inner = teamInside(exercise, upload, root);
        const bool isRepository =
            name.student.isEmpty() && !isArchiveName(root) &&
            (insideCounts[inner] > 1 || holdsRepositories((top + '/' + root).section('/', -2, -2)));
        identify(exercise, upload, root, name, isRepository ? QString() : inner);
        if (const auto place = places.find(upload.people.front()); place != places.end()) {
            people[*place].merge(upload);
        } else {
            places[upload.people.front()] = people.size();
            people.push_back(std::move(upload));
        }
    }
    findSharedPrefix(top, people);
    return people;
}

Download readClass(const Exercise& exercise, const QString& path, const QStringList& roots,
                   const JobControl& control) {
    Download download;
    std::map<QString, Upload> reading;
    std::map<QString, Submission> uploads;
    for (const QString& root : roots) {
        reading[root] = {.name = root, .keptEndings = exercise.keptEndings, .keepsItsName = true};
    }
    walkPath(path, [&](const WalkedFile& file) {
        heartbeatOf(control)();
        QString root = file.path;
        while (!reading.contains(root) && root.contains('/')) {
            root = root.section('/', 0, -2);
        }
        if (const auto upload = reading.find(root); upload != reading.end()) {
            upload->second.add(file);
            uploads[root].absorb(upload->second);
        } else {
            download.passedOver << file.path;
        }
    });
    download.people = peopleOf(exercise, path, std::move(uploads));
    return download;
}

QString absolutePath(const QString& path) {
    if (path.isEmpty() || !QFileInfo::exists(path)) {
        throw inputError("There is no file or folder '" + path + "'.");
    }
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

/// Nothing when the path is one submission, which an archive that cannot be listed is taken to be.
std::optional<QStringList> classRoots(const Exercise& exercise, const QString& path) {
    const QFileInfo top(path);
    if (!top.isDir() && !isArchiveName(path)) {
        return std::nullopt;
    }
    try {
        const QStringList roots = uploadRoots(exercise, top.fileName(), listFiles(path));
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

/// A file that is chosen alone may lie among any others. So only the files that its code names are
/// kept, from its folder and from the folders in that which the code names too.
void addNamedFiles(Upload& upload, const QDir& folder, const Exercise& exercise) {
    QString text = exercise.alsoRequired.join(' ');
    for (const JavaSource& source : upload.sources) {
        text += source.text;
    }
    const auto isNamed = [&](const QFileInfo& file) {
        return text.contains(file.baseName().remove(QRegularExpression(R"(\d+$)")),
                             Qt::CaseInsensitive);
    };
    QFileInfoList files;
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        files << (entry.isDir() && isNamed(entry)
                      ? QDir(entry.filePath()).entryInfoList(QDir::Files | QDir::NoSymLinks)
                      : QFileInfoList{entry});
    }
    for (const QFileInfo& file : files) {
        if (file.isFile() && file.isReadable() && upload.keeps(file.fileName()) && isNamed(file)) {
            walkPath(file.filePath(), [&](WalkedFile walked) {
                walked.path = folder.relativeFilePath(file.filePath());
                upload.add(walked);
            });
        }
    }
}

} // namespace

Download readDownload(const QString& path, const Exercise& exercise, const JobControl& control) {
    const QString top = absolutePath(path);
    const auto roots = classRoots(exercise, top);
    if (!roots) {
        if (!isWork(top) && !QFileInfo(top).isDir()) {
            throw inputError(inQuotes(QFileInfo(top).fileName()) +
                             " is not a folder, an archive or a Java file.");
        }
        return {{submissionOf(exercise, readUpload(top, exercise.keptEndings),
                              QFileInfo(top).fileName())},
                {}};
    }
    if (roots->isEmpty()) {
        throw inputError("'" + path +
                         "' holds no zips and no Java files, so there is nothing to grade.");
    }
    // The course site's zip, alone in the folder that it was saved to.
    if (const QString only = top + '/' + roots->front();
        roots->size() == 1 && QFileInfo(only).isFile() && classRoots(exercise, only)) {
        Download inner = readDownload(only, exercise, control);
        inner.passedOver << listFiles(top);
        inner.passedOver.removeAll(roots->front());
        return inner;
    }
    return readClass(exercise, top, *roots, control);
}

Submission readOwnWork(const QString& path, const Exercise& exercise) {
    const QFileInfo chosen(absolutePath(path));
    if (chosen.isDir() || chosen.suffix() != "java") {
        return submissionOf(exercise, readUpload(chosen.filePath(), exercise.keptEndings),
                            chosen.fileName());
    }
    Upload upload = readUpload(chosen.filePath(), exercise.keptEndings);
    for (const QFileInfo& other : chosen.dir().entryInfoList({"*.java"}, QDir::Files)) {
        if (other != chosen) {
            std::ranges::move(readUpload(other.filePath()).sources,
                              std::back_inserter(upload.sources));
        }
    }
    for (const QString& name : chosen.dir().entryList(QDir::Files)) {
        upload.otherNames << name;
    }
    addNamedFiles(upload, chosen.dir(), exercise);
    return submissionOf(exercise, upload, chosen.dir().dirName());
}

bool isOneSubmission(const QString& path, const Exercise& exercise) {
    return !classRoots(exercise, absolutePath(path));
}

bool holdsClass(const QString& path, const Exercise& exercise) {
    return !classRoots(exercise, absolutePath(path)).value_or(QStringList()).isEmpty();
}

bool holdsOnePersonsLabs(const QString& path, const Exercise& exercise) {
    const QString top = absolutePath(path);
    const QStringList roots = classRoots(exercise, top).value_or(QStringList());
    const auto isUpload = [&](const QString& root) {
        return isArchiveName(root) || isNamedAsUpload(exercise, root.section('/', -1)) ||
               holdsRepositories((top + '/' + root).section('/', -2, -2));
    };
    if (std::ranges::any_of(roots, isUpload)) {
        return false;
    }
    QMap<QString, QSet<QString>> rootsWith; // by a file's name
    for (const QString& file : listFiles(top)) {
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
