#pragma once

#include "models/engine/grading/intake/StudentMatch.h"

namespace playbench {

/// What to do where the class list has a different mark already, or an excusal.
enum class ExistingMarks { Keep, Replace };

/// The file that the class list's site imports. It has one assignment, and a row only for a student
/// whose mark should change, because Canvas erases a mark for an empty cell.
struct SiteGradebook {
    /// The list must have its column chosen. No sentence names more than `mostNamed` students.
    SiteGradebook(const StudentMatch& match, const std::vector<Marks>& marks, ExistingMarks existing,
                  qsizetype mostNamed = std::numeric_limits<qsizetype>::max());

    std::string csv;
    QString summary;

    /// Each student who has a different mark on the list, or is excused, with both marks.
    QStringList conflicts;

    QString keptWarning;    ///< names `conflicts`, unless they were replaced
    QString maximumWarning; ///< names those whose marks were lowered to Moodle's maximum
};

/// The order in which Moodle must get our files. Empty when neither the list nor an upload is
/// Moodle's.
QString uploadOrderAdvice(const std::optional<StudentMatch>& match,
                          const std::vector<Submission>& teams);

} // namespace playbench
