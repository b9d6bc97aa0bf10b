#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/engine/grading/export/Report.h"

/// Exports that write a file or a folder for each team. They create the target folder if needed.
namespace playbench {

/// Returns a safe, unique file name for each team.
QStringList fileNamesOf(const std::vector<Submission>& teams);

/// Returns the files that writeReports would write, or an empty list if `folder` is empty.
QList<FileRole> reportFiles(const QString& folder, const std::vector<Submission>& teams);
/// Returns the files that writeSources might write, or an empty list if `folder` is empty.
QList<FileRole> sourceFiles(const QString& folder, const std::vector<Submission>& teams);

/// Writes an HTML report for each graded team. `marks` may be shorter than `teams`.
void writeReports(const QString& folder, const std::vector<Submission>& teams,
                  const std::vector<Marks>& marks, const MarkingScheme& marking, Audience audience);

/// Writes the graded source files into a folder for each team, for the copy detectors JPlag and
/// MOSS. Returns any warnings.
QStringList writeSources(const QString& folder, const std::vector<Submission>& teams,
                         const std::vector<Marks>& marks);

} // namespace playbench
