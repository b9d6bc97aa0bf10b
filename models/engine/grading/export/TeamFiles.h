#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/engine/grading/export/Report.h"

/// Exports with a file or a folder for each team. The folder is made if need be.
namespace playbench {

/// Each team's name, made safe for a file, and different from the others.
QStringList fileNamesOf(const std::vector<Submission>& teams);

/// What writeReports and writeSources would write, for refuseOverwriting. None for an empty name.
QList<FileRole> reportFiles(const QString& folder, const std::vector<Submission>& teams);
QList<FileRole> sourceFiles(const QString& folder, const std::vector<Submission>& teams);

/// `marks` are those of the first teams.
void writeReports(const QString& folder, const std::vector<Submission>& teams,
                  const std::vector<Marks>& marks, const MarkingScheme& marking, Audience audience);

/// The files that counted, in a folder for each team, as JPlag and MOSS take them. Returns
/// warnings.
QStringList writeSources(const QString& folder, const std::vector<Submission>& teams,
                         const std::vector<Marks>& marks);

} // namespace playbench
