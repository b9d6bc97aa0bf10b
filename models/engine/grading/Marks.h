#pragma once

#include "models/engine/grading/MarkingScheme.h"
#include "models/engine/grading/Submission.h"

namespace playbench {

struct ItemMark {
    QString item;
    std::optional<double> points; ///< nothing while a person must decide
    double most = 0;
    std::optional<Override> override;
    QString code; ///< the fingerprint of the files that it was marked on

    /// Those with something to say; one of each, where two checks say the same.
    std::vector<Outcome> outcomes;
    QString description = {};

    bool isFull() const { return points >= most; }
};

/// A team's marks: what was found, priced by the marking, with the instructor's last word.
struct Marks {
    Marks(const Submission& handedIn, const Assessment& assessment, const MarkingScheme& marking);

    Submission submission; ///< without its sources
    std::vector<ItemMark> items;
    std::optional<double> rate;
    QStringList conflictingFiles;
    QList<Outcome> codeRemarks; ///< as Assessment::remarks
    QStringList remarks; ///< for the instructor: decisions that look like slips, and the like
    QStringList doubts;  ///< those of the submission's that still stand
    QString code;        ///< the fingerprint of all that was marked, and of the doubts

    /// These decisions, with each that does not yet say whom and what code it is for made to say
    /// so.
    Decisions stamped(Decisions decisions) const;

    /// Nothing while a doubt stands, or any item has none. It is never 0 for want of a decision.
    std::optional<double> total() const;

    /// Every reason for a lost point or a decision, and every note, a sentence each.
    QStringList problems() const;
};

/// Stamps the decisions on each of these teams. Returns whether that changed the marking.
bool stampDecisions(MarkingScheme& marking, const std::vector<Marks>& marks);

/// A warning for each team that the marking has a word on, but that handed in nothing.
QStringList strayTeamWarnings(const MarkingScheme& marking,
                              const std::vector<Submission>& submissions);

/// "7", "7.5"; nothing for no points.
QString pointsText(std::optional<double> points);

} // namespace playbench
