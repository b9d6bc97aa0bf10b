#include "models/engine/grading/intake/Lateness.h"

#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {

QStringList latePenaltyWarnings(const Penalty& penalty, const std::vector<Submission>& teams,
                                const std::optional<StudentMatch>& match) {
    using enum UploadName::Site;
    if (penalty.amount <= 0) {
        return {};
    }
    QStringList unknown;
    bool isMoodle = false;
    bool isLateOnCanvas = false;
    for (std::size_t row = 0; row < teams.size(); ++row) {
        const UploadName::Site site = teams[row].site();
        if (site == Canvas || site == CanvasEntry) {
            isLateOnCanvas = isLateOnCanvas || teams[row].late || !teams[row].lateFiles.isEmpty();
        } else if (!match || !match->row(row).isLatenessKnown) {
            unknown << teams[row].team;
            isMoodle = isMoodle || site == Moodle;
        }
    }
    QStringList warnings;
    if (!unknown.isEmpty()) {
        warnings << QObject::tr("Lateness is unknown for %1, so the late penalty is not applied to "
                                "them. %2 You can take points off with an adjustment.")
                        .arg(unknown.size() == std::ssize(teams) ? QObject::tr("all teams")
                                                                 : shortList(unknown, 8),
                             isMoodle ? QObject::tr("For Moodle, it is read from the Status column "
                                                    "of the class list, which must be in English.")
                                      : QObject::tr("Only Canvas and Moodle say what is late."));
    }
    if (isLateOnCanvas) {
        warnings << QObject::tr("If the course has a late policy in Canvas, Canvas adds its own "
                                "penalty to this one. Use only one of the two.");
    }
    return warnings;
}

} // namespace playbench
