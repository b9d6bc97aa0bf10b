#pragma once

#include "models/engine/grading/marks/MarkingScheme.h"

#include <QDateTime>

/// Remembers in the settings which marking file and exercise belong to each download. The
/// functions that look something up use the disk, so call them in the background.
namespace playbench {

/// Returns the path of a download's marking file. The download is never changed, so the default is
/// in the user's data folder until the instructor chooses another.
QString markingPathFor(const QString& download, const QString& exercise);

/// Returns whether a marking has ever been saved for this download and exercise.
bool hasSavedMarking(const QString& download, const QString& exercise);

/// Returns the exercise that a download was last marked with, or an empty string.
QString lastExerciseOf(const QString& download);

/// Stores in the settings that a download uses this exercise and this marking file.
void rememberMarking(const QString& download, const QString& exercise, const QString& marking);

/// An existing marking file or recovery copy that can be offered to the instructor.
struct EarlierMarking {
    QString path;
    QDateTime saved;
    qsizetype decisions = 0;
    bool isRecovery = false; ///< true for a copy written after a failed save
};

/// Finds the marking of another download from the same students, to offer in place of the file
/// `own`. Returns the latest with decisions, or else the latest, or nullopt.
std::optional<EarlierMarking> findEarlierMarking(const QString& download, const QString& own,
                                                 const std::vector<Submission>& people,
                                                 const std::shared_ptr<const Exercise>& exercise);

/// Returns a new, timestamped path for a recovery copy of this download's marking.
QString newRecoveryPath(const QString& download, const QString& exercise);

/// Returns the download's latest readable recovery copy other than the file `own`, or nullopt.
std::optional<EarlierMarking> findRecoveryCopy(const QString& download, const QString& own,
                                               const std::shared_ptr<const Exercise>& exercise);

/// Makes findEarlierMarking() return nullopt for this download and exercise from now on.
void declineEarlierMarkings(const QString& download, const QString& exercise);

} // namespace playbench
