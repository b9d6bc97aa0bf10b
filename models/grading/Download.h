#pragma once

#include "models/grading/Submission.h"
#include "models/jobs/Runner.h"

namespace playbench {

/// Everything in a path: each file is in one submission, or is listed as passed over.
struct Download {
    std::vector<Submission> submissions; ///< by team name
    QStringList passedOver;
};

/// The path is one submission, a folder of them, or a zip of them. It is only read.
/// Throws InputError when it is missing or holds no submission, and Stopped.
Download readDownload(const QString& path, const Control& control);

/// One student's work in progress. A Java file comes with those beside it, and stands for its
/// class even if an older copy lies there too.
Submission readOwnWork(const QString& path);

/// Whether the path is laid out as one submission and not as a class.
bool isOneSubmission(const QString& path);

} // namespace playbench
