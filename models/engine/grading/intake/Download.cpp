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

/// Returns the first team name found in the folder names inside an upload, or an empty string.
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
        std::exchange(submission.extraFiles, {}).values() + submission.packed.keys();
    for (const QString& wanted : exercise.alsoRequired) {
        const auto isIt = [&](const QString& path) {
            const QString name = path.section('/', -1);
            return QStringList{name, UploadName(name).original,
                               UploadName(name).withoutCopyNumber()}
                .contains(wanted.section('/', -1), Qt::CaseInsensitive);
        };
        if (std::ranges::any_of(paths, isIt)) {
            submission.extraFiles << wanted;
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

/// Fills in who handed the submission in, and its team: from the upload's name, or else
/// `innerTeam`.
void identify(const Exercise& exercise, Submission& submission, const QString& uploadPath,
              const UploadName& name, const QString& innerTeam) {
    const QString own = name.team(exercise.uploadName);
    const QString named = own.isEmpty() ? innerTeam : own;
    submission.isTeamNamed = !named.isEmpty();
    if (submission.isTeamNamed) {
        submission.team = named;
    } else if (name.student.isEmpty()) {
        submission.team = withoutArchiveSuffix(name.original);
    } else {
        submission.team = name.student;
    }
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
    submission.takeFilesFrom(upload);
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

/// Merges the uploads into one submission for each person, matching them by id.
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

Download readUploads(const Exercise& exercise, const QString& path, const QStringList& roots,
                     const JobControl& control) {
    Download download;
    std::map<QString, Upload> reading;
    std::map<QString, Submission> uploads;
    for (const QString& root : roots) {
        reading[root] = {
            .name = root, .keptEndings = exercise.keptEndings, .prefixesPathsWithName = true};
    }
    walkPath(path, [&](const WalkedFile& file) {
        heartbeatOf(control)();
        QString root = file.path;
        while (!reading.contains(root) && root.contains('/')) {
            root = root.section('/', 0, -2);
        }
        if (const auto upload = reading.find(root); upload != reading.end()) {
            upload->second.add(file);
            uploads[root].takeFilesFrom(upload->second);
        } else {
            download.passedOver << file.path;
        }
    });
    download.people = peopleOf(exercise, path, std::move(uploads));
    return download;
}

/// Adds the files that the code mentions, from its folder and from subfolders that it mentions too.
/// A Java file that is chosen alone may lie among unrelated files, so the others are left out.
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
    const QString top = existingAbsolutePath(path);
    const auto roots = findUploadRoots(exercise, top);
    if (!roots) {
        if (!isWorkFile(top) && !QFileInfo(top).isDir()) {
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
    // If the folder holds only the course site's zip, read that zip.
    if (const QString only = top + '/' + roots->front();
        roots->size() == 1 && QFileInfo(only).isFile() && findUploadRoots(exercise, only)) {
        Download inner = readDownload(only, exercise, control);
        inner.passedOver << listFilesUnder(top);
        inner.passedOver.removeAll(roots->front());
        return inner;
    }
    return readUploads(exercise, top, *roots, control);
}

Submission readOwnWork(const QString& path, const Exercise& exercise) {
    const QFileInfo chosen(existingAbsolutePath(path));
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

} // namespace playbench
