#pragma once

#include "models/engine/grading/marks/MarkingScheme.h"

#include <QDateTime>

/// Which marking file and exercise go with which download, from one start to the next.
namespace playbench {

/// The download is never changed, so until the instructor names a file, one is kept for them.
QString markingPathFor(const QString& download, const QString& exercise);

/// Empty for a download that has not been marked.
QString lastExerciseOf(const QString& download);

void rememberMarking(const QString& download, const QString& exercise, const QString& marking);

struct EarlierMarking {
    QString path;
    QDateTime saved;
    qsizetype decisions = 0;
    bool isRecovery = false; ///< a copy of decisions that the marking file would not take
};

/// The marking of another download from the same people, if one is worth offering in place of
/// `own`: the latest with decisions, or else the latest.
std::optional<EarlierMarking> findEarlierMarking(const QString& download, const QString& own,
                                                 const std::vector<Submission>& people,
                                                 const std::shared_ptr<const Exercise>& exercise);

/// A new name for a recovery copy of this download's marking.
QString newRecoveryPath(const QString& download, const QString& exercise);

/// The latest of those copies, other than `own`.
std::optional<EarlierMarking> findRecoveryCopy(const QString& download, const QString& own,
                                               const std::shared_ptr<const Exercise>& exercise);

/// After this, findEarlierMarking finds none for the download.
void declineEarlierMarkings(const QString& download, const QString& exercise);

} // namespace playbench
