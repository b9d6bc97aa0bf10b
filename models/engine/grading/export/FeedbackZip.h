#pragma once

#include "models/engine/grading/export/Report.h"

namespace playbench {

/// A report for each uploader, in one zip that the course site's bulk upload takes.
struct FeedbackZip {
    /// `marks` are those of the first teams.
    FeedbackZip(const std::vector<Submission>& teams, const std::vector<Marks>& marks,
                const MarkingScheme& marking, Audience audience);

    QByteArray bytes;
    QString summary;
    QStringList warnings; ///< whom the site will not reach
};

} // namespace playbench
