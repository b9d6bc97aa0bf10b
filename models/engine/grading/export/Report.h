#pragma once

#include "models/engine/grading/marks/Marks.h"

namespace playbench {

enum class Audience {
    Team,       ///< the parameters and the seed stay secret
    Revealed,   ///< a team's, with the parameters and the seed
    Instructor, ///< everything, even what names other teams
};

/// What a team is told, as plain text that has not been laid out yet. A tone is one of "good",
/// "bad", "open" and "muted", or empty.
struct Report {
    struct Paragraph {
        QString text;
        QString tone = {};
        bool isCode = false;
    };

    /// An item, the late penalty or an adjustment.
    struct Row {
        QString sign;
        QString tone;
        QString name;
        QString score;
        QString verdict = {};
        QString description = {};
        QList<Paragraph> story = {};
    };

    QString heading;
    QList<Paragraph> opening = {};
    QList<Row> rows = {};
    QList<Paragraph> closing = {};
};

Report reportOf(const Marks& marks, const MarkingScheme& marking, Audience audience);

/// "100", or "100, plus 10 of extra credit for wins".
QString outOfText(const MarkingScheme& marking);

} // namespace playbench
