#include "models/grading/KnownMarkings.h"

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/files/Cache.h"
#include "models/engine/files/Places.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/support/SettingsStore.h"
#include "rules/text/InputError.h"

#include <QDir>

namespace playbench {
namespace {

/// Returns the settings key of a download's marking file. Each exercise has a separate key.
QString markingKey(const QString& download, const QString& exercise) {
    QByteArrayList parts{QFileInfo(download).absoluteFilePath().toUtf8()};
    if (exercise != towerNimName) {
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

    QFileInfoList files;
    for (const QString& key : SettingsStore::keysUnder("markings")) {
        if (const QFileInfo file(SettingsStore::value(key).toString()); file.isFile()) {
            files << file;
        }
    }
    std::ranges::sort(files, std::greater(),
                      [](const QFileInfo& file) { return file.lastModified(); });
    return files.mid(0, mostRead);
}

/// Returns whether the marking is mostly for these students. A marking without `seen` is compared
/// by the names of the teams that have decisions.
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
    SettingsStore::sync(); // another window may have chosen one
    const QVariant chosen = SettingsStore::value(key);
    return chosen.isValid() ? chosen.toString() : kept;
}

bool hasSavedMarking(const QString& download, const QString& exercise) {
    return SettingsStore::value(markingKey(download, exercise)).isValid();
}

QString lastExerciseOf(const QString& download) {
    SettingsStore::sync();
    return SettingsStore::value(exerciseKey(download)).toString();
}

void rememberMarking(const QString& download, const QString& exercise, const QString& marking) {
    SettingsStore::setValue(markingKey(download, exercise), QFileInfo(marking).absoluteFilePath());
    SettingsStore::setValue(exerciseKey(download), exercise);
    SettingsStore::sync();
}

std::optional<EarlierMarking> findEarlierMarking(const QString& download, const QString& own,
                                                 const std::vector<Submission>& people,
                                                 const std::shared_ptr<const Exercise>& exercise) {
    SettingsStore::sync();
    if (SettingsStore::value(declinedKey(download, exercise->argument())).isValid()) {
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
            // A marking without decisions still has useful points and a seed, unless this download
            // already has its own marking file.
            if (!found && !QFileInfo::exists(own)) {
                found = earlier;
            }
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
    SettingsStore::setValue(declinedKey(download, exercise), true);
}

} // namespace playbench
