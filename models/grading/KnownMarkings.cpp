#include "models/grading/KnownMarkings.h"

#include "models/engine/files/Cache.h"
#include "models/engine/files/Places.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/support/SettingsStore.h"
#include "rules/text/InputError.h"

#include <QDir>

namespace playbench {
namespace {

/// Each exercise has its own for a download.
QString markingKey(const QString& download, const QString& exercise) {
    QByteArrayList parts{QFileInfo(download).absoluteFilePath().toUtf8()};
    if (exercise != firstExerciseName) {
        parts << exercise.toUtf8();
    }
    return "markings/" + contentKey(parts);
}

QString exerciseKey(const QString& download) {
    return "exercises/" + contentKey({QFileInfo(download).absoluteFilePath().toUtf8()});
}

QString declinedKey(const QString& download, const QString& exercise) {
    return "declined-" + markingKey(download, exercise);
}

QDir recoveryFolder(const QString& download, const QString& exercise) {
    return userDataFolder() + "/unsaved-" + markingKey(download, exercise);
}

QFileInfoList latestMarkings() {
    constexpr qsizetype mostRead = 30;
    QSettings settings;
    settings.beginGroup("markings");
    QFileInfoList files;
    for (const QString& key : settings.childKeys()) {
        if (const QFileInfo file(settings.value(key).toString()); file.isFile()) {
            files << file;
        }
    }
    std::ranges::sort(files, std::greater(),
                      [](const QFileInfo& file) { return file.lastModified(); });
    return files.mid(0, mostRead);
}

/// A file that does not say whom it has seen still names the teams that it has a word on.
bool isForSameStudents(const MarkingScheme& marking, const std::vector<Submission>& people) {
    const bool hasSeen = !marking.seen.fingerprints.isEmpty();
    const QStringList earlier = hasSeen ? marking.seen.fingerprints.keys() : marking.teams.keys();
    QSet<QString> now;
    for (const Submission& person : people) {
        now += hasSeen ? QSet{SeenWork::key(person.people.front())}
                       : QSet{person.team, person.students.value(0, person.team)};
    }
    const qsizetype common = (now & QSet<QString>(earlier.begin(), earlier.end())).size();
    return common > 0 && 2 * common >= std::min(earlier.size(), now.size());
}

} // namespace

QString markingPathFor(const QString& download, const QString& exercise) {
    const QString key = markingKey(download, exercise);
    const QString kept = userDataFolder() + '/' + key + ".json";
    return QSettings().value(key, kept).toString();
}

QString lastExerciseOf(const QString& download) {
    return QSettings()
        .value(exerciseKey(download),
               exerciseOfMarking(markingPathFor(download, firstExerciseName)))
        .toString();
}

void rememberMarking(const QString& download, const QString& exercise, const QString& marking) {
    QSettings settings;
    changeSettings(settings,
                   {{markingKey(download, exercise), QFileInfo(marking).absoluteFilePath()},
                    {exerciseKey(download), exercise}});
}

std::optional<EarlierMarking> findEarlierMarking(const QString& download, const QString& own,
                                                 const std::vector<Submission>& people,
                                                 const std::shared_ptr<const Exercise>& exercise) {
    if (QSettings().contains(declinedKey(download, exercise->argument()))) {
        return std::nullopt;
    }
    std::optional<EarlierMarking> found;
    for (const QFileInfo& file : latestMarkings()) {
        try {
            const MarkingScheme marking = readMarking(file.filePath(), exercise);
            if (file == QFileInfo(own) || !isForSameStudents(marking, people)) {
                continue;
            }
            EarlierMarking earlier{file.filePath(), file.lastModified(), marking.decisionCount()};
            if (earlier.decisions > 0) {
                return earlier;
            }
            // Its points and its seed are worth having, unless this download has its own already.
            found = found || QFileInfo::exists(own) ? found : earlier;
        } catch (const InputError&) {
            continue; // it is for another exercise, or is broken
        }
    }
    return found;
}

QString newRecoveryPath(const QString& download, const QString& exercise) {
    return recoveryFolder(download, exercise)
        .filePath(QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz") + ".json");
}

std::optional<EarlierMarking> findRecoveryCopy(const QString& download, const QString& own,
                                               const std::shared_ptr<const Exercise>& exercise) {
    for (const QFileInfo& file :
         recoveryFolder(download, exercise->argument())
             .entryInfoList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        try {
            if (file != QFileInfo(own)) {
                return EarlierMarking{file.filePath(), file.lastModified(),
                                      readMarking(file.filePath(), exercise).decisionCount(), true};
            }
        } catch (const InputError&) {
            continue; // the exercise has changed since
        }
    }
    return std::nullopt;
}

void declineEarlierMarkings(const QString& download, const QString& exercise) {
    changeSetting(declinedKey(download, exercise), true);
}

} // namespace playbench
