#pragma once

#include "models/engine/grading/intake/StudentMatch.h"

namespace playbench {

/// What to do when the class list already has a different mark for a student, or an excusal.
enum class ExistingMarks { Keep, Replace };

/// The CSV file of one assignment's marks, to import into Canvas or Moodle. It has a row only for a
/// student whose mark should change, because Canvas erases a mark for an empty cell.
struct SiteGradebook {
    /// Builds the file. The class list's mark column must have been chosen. No message names more
    /// than `mostNamed` students.
    SiteGradebook(const StudentMatch& match, const std::vector<Marks>& marks,
                  ExistingMarks existing,
                  qsizetype mostNamed = std::numeric_limits<qsizetype>::max());

    std::string csv;
    QString summary;

    /// A sentence for each student who is excused or has a different mark on the class list.
    QStringList conflicts;

    QString keptWarning;    ///< lists the students whose existing marks were kept
    QString maximumWarning; ///< lists the students capped at Moodle's maximum
};

/// Returns advice on the order in which to upload marks and feedback to Moodle. It is empty if the
/// course site is not Moodle.
QString uploadOrderAdvice(const std::optional<StudentMatch>& match,
                          const std::vector<Submission>& teams);

} // namespace playbench
