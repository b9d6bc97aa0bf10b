#pragma once

#include "models/engine/grading/intake/DownloadLayout.h"
#include "models/engine/grading/intake/Submission.h"
#include "models/engine/jobs/Runner.h"

namespace playbench {

/// The submissions found in a folder or an archive. Each file belongs to one person, or is skipped.
struct Download {
    std::vector<Submission> people; ///< one for each uploader, not yet grouped into teams
    /// The paths of the skipped files, which belong to no submission.
    QStringList passedOver;
};

/// A download, with the exercise that it was read for.
struct OpenedDownload {
    std::shared_ptr<const Exercise> exercise;
    Download download;
    QStringList warnings = {};
    bool isSample = false; ///< invented sample data, which no marking or class list knows
};

/// Reads one submission, or a folder or an archive of them, without changing it. Throws InputError
/// if the path is missing or has no submission, and Stopped.
Download readDownload(const QString& path, const Exercise& exercise, const JobControl& control);

/// Reads one student's work in progress. For a Java file, it also reads the Java files beside it.
Submission readOwnWork(const QString& path, const Exercise& exercise);

} // namespace playbench
