#pragma once

#include "models/engine/grading/marks/Marks.h"

namespace playbench {

/// Who will read a report, which decides how much it reveals.
enum class Audience {
    Team,       ///< students; the parameters and the seed stay secret
    Revealed,   ///< students, with the parameters and the seed
    Instructor, ///< the instructor, who sees even remarks that name other teams
};

/// A team's feedback as plain text, before it is laid out. Each `tone` is a style name: "good",
/// "bad", "open", "muted" or empty.
struct Report {
    struct Paragraph {
        QString text;
        QString tone = {};
        bool isCode = false;
    };

    /// One row of the report's table: a rubric item, a penalty or an adjustment.
    struct Row {
        QString sign; ///< a symbol such as a tick or a cross
        QString tone;
        QString name;
        QString score;
        QString verdict = {}; ///< such as "pass", "in part" or "fail"
        QString description = {};
        QList<Paragraph> details = {};
    };

    QString heading;
    QList<Paragraph> opening = {};
    QList<Row> rows = {};
    QList<Paragraph> closing = {};
};

Report reportOf(const Marks& marks, const MarkingScheme& marking, Audience audience);

/// Returns the maximum mark as text: "100", or "100, plus 10 of extra credit for wins".
QString outOfText(const MarkingScheme& marking);

} // namespace playbench
