#pragma once

#include "models/engine/files/OutputFile.h"
#include "models/engine/grading/intake/ClassMatch.h"

/// The marks as CSV: for a spreadsheet, and for the course site.
namespace playbench {

/// A row for each team, with every item.
void writeMarksCsv(OutputFile& file, const std::vector<Marks>& marks, const MarkingScheme& marking);

/// The file that the class list's site imports: a row for each student, and one assignment.
struct SiteGradebook {
    /// The list must have its column chosen. `capped` lowers marks to Moodle's maximum.
    SiteGradebook(const ClassMatch& match, const std::vector<Marks>& marks, bool capped);

    std::string csv;
    std::uint64_t marked = 0;
    std::uint64_t undecided = 0;
    std::uint64_t withoutWork = 0;

    /// The students whose marks Moodle would skip, had they not been capped.
    QStringList aboveMaximum;

    QString summary; ///< all of the counts, in words
    QString warning; ///< about `aboveMaximum`, unless they were capped
};

} // namespace playbench
