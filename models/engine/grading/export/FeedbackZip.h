#pragma once

#include "models/engine/grading/export/Report.h"

namespace playbench {

/// A report for each uploader, in one zip that the course site's bulk upload takes.
struct FeedbackZip {
    /// Builds the zip. `marks` may be shorter than `teams`, and is in the same order.
    FeedbackZip(const std::vector<Submission>& teams, const std::vector<Marks>& marks,
                const MarkingScheme& marking, Audience audience);

    QByteArray bytes;
    QString summary;
    QStringList warnings; ///< name the students whom the site will not give a report
};

} // namespace playbench
