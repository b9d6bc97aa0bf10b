#pragma once

#include "models/engine/files/OutputFile.h"
#include "models/engine/grading/Marks.h"

namespace playbench {

enum class Audience {
    Team,       ///< the parameters and the seed stay secret
    Revealed,   ///< a team's, with the parameters and the seed
    Instructor, ///< everything, even what names other teams
    SelfCheck,  ///< everything, and a missing file is "not written yet"
};

/// A team's marks and feedback, in the HTML that both a browser and Qt can show. All text from
/// students is escaped. Cells have the classes good, bad, open and muted, for a style sheet.
QString reportBody(const Marks& marks, const MarkingScheme& marking, Audience audience);

/// What each item asks for, laid out as a report is.
QString rubricBody(const QString& heading, const MarkingScheme& marking);

/// Where writeReports puts these teams' pages.
QStringList reportPaths(const QString& folder, const std::vector<Submission>& teams);

/// One self-contained page for each team, in a folder that is made if need be.
void writeReports(const QString& folder, const std::vector<Marks>& marks,
                  const MarkingScheme& marking, Audience audience);

/// A row for each team, for the gradebook.
void writeGradebook(OutputFile& file, const std::vector<Marks>& marks,
                    const MarkingScheme& marking);

} // namespace playbench
