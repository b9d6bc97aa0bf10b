#pragma once

#include "models/engine/grading/intake/DownloadLayout.h"
#include "models/engine/grading/intake/Submission.h"
#include "models/engine/jobs/Runner.h"

namespace playbench {

/// Everything in a path: each file is one person's, or is listed as passed over.
struct Download {
    std::vector<Submission> people; ///< see groupIntoRows
    QStringList passedOver;
};

/// A download, with the exercise that it was read for.
struct OpenedDownload {
    std::shared_ptr<const Exercise> exercise;
    Download download;
    QStringList warnings = {};
    bool isSample = false; ///< an invented class, which no marking or class list knows
};

/// The path is one submission, a folder of them, or an archive of them. It is only read.
/// Throws InputError when it is missing or holds no submission, and Stopped.
Download readDownload(const QString& path, const Exercise& exercise, const JobControl& control);

/// One student's work in progress. A Java file comes with those beside it.
Submission readOwnWork(const QString& path, const Exercise& exercise);

} // namespace playbench
