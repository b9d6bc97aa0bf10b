#include "models/engine/grading/intake/Submission.h"

#include "models/engine/files/Cache.h"
#include "models/engine/files/FileStore.h"

#include <QObject>

namespace playbench {

void Submission::takeFilesFrom(Upload& upload) {
    for (const JavaSource& source : std::exchange(upload.sources, {})) {
        // An archive can hold one name twice, and neither may silently win.
        QString path = source.path;
        for (int copy = 2; packed.contains(path); ++copy) {
            path = QString("%1 (entry %2)").arg(source.path).arg(copy);
        }
        packed[path] = qCompress(source.text.toUtf8());
        contents.insert(contentKey({source.text.simplified().toUtf8()}).left(fingerprintLength));
    }
    others = upload.others;
    kept.insert(std::exchange(upload.kept, {}));
    extraFiles += std::exchange(upload.otherNames, {});
    problems = upload.problems;
    if (upload.isPartlyRead) {
        doubts = {QObject::tr("Part of the upload could not be read. It might change the mark.")};
    }
}

QString Submission::fingerprint() const {
    return contentKey({QStringList(contents.begin(), contents.end()).join(' ').toUtf8()})
        .left(fingerprintLength);
}

std::vector<JavaSource> Submission::sources() const {
    std::vector<JavaSource> unpacked;
    for (const auto& [path, text] : packed.asKeyValueRange()) {
        unpacked.emplace_back(path, qUncompress(text));
    }
    return unpacked;
}

QMap<QString, QByteArray> Submission::picturesFor(const JavaSource& source) const {
    const QString folder = source.path.left(source.path.lastIndexOf('/') + 1);
    QMap<QString, QByteArray> byName;
    QMap<QString, QByteArray> byPath;
    for (const auto& [path, key] : kept.asKeyValueRange()) {
        if (pictureEndings.contains(path.mid(path.lastIndexOf('.')), Qt::CaseInsensitive)) {
            const QByteArray content = storedFile(key);
            byName[UploadName(path.section('/', -1)).withoutCopyNumber()] = content;
            if (path.startsWith(folder)) {
                byPath[path.mid(folder.size())] = content;
            }
        }
    }
    byName.insert(byPath);
    return byName;
}

void Submission::merge(const Submission& other) {
    if (other.isTeamNamed && !isTeamNamed) {
        team = other.team;
        isTeamNamed = true;
    }
    if (packed.isEmpty() == other.packed.isEmpty()) {
        late = late && other.late;
    } else if (packed.isEmpty()) {
        late = other.late;
    }
    for (const auto list : {&Submission::people, &Submission::students, &Submission::userIds,
                            &Submission::uploads, &Submission::notes, &Submission::remarks,
                            &Submission::doubts, &Submission::problems, &Submission::others}) {
        (this->*list << other.*list).removeDuplicates();
    }
    work.insert(other.work.begin(), other.work.end());
    contents.insert(other.contents.begin(), other.contents.end());
    lateFiles += other.lateFiles;
    extraFiles += other.extraFiles;
    packed.insert(other.packed);
    kept.insert(other.kept);
}

void Submission::markLate(const QStringList& lateUploads) {
    if (lateUploads.isEmpty()) {
        return;
    }
    const bool isAllLate = lateUploads.size() == uploads.size();
    for (const QString& path : packed.keys()) {
        if (isAllLate || std::ranges::any_of(lateUploads, [&](const QString& upload) {
                return path == upload || path.startsWith(upload + '/');
            })) {
            lateFiles << path;
        }
    }
    late = packed.isEmpty() ? isAllLate : lateFiles.size() == packed.size();
}

bool Submission::isAnyLate(const QStringList& paths) const {
    const std::vector<JavaSource> all = lateFiles.isEmpty() ? std::vector<JavaSource>() : sources();
    return std::ranges::any_of(all, [&](const JavaSource& source) {
        return paths.contains(source.path) &&
               std::ranges::none_of(all, [&](const JavaSource& copy) {
                   return !lateFiles.contains(copy.path) && copy.isCopyOf(source);
               });
    });
}

} // namespace playbench
