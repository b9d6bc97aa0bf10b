#pragma once

#include "models/engine/grading/intake/Submission.h"
#include "models/engine/grading/marks/MarkingScheme.h"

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
    bool isOverrideStale() const {
        return override && !override->code.isEmpty() && override->code != code;
    }
};

/// A team's marks: what was found, priced by the marking, with the instructor's last word.
struct Marks {
    Marks(const Submission& handedIn, const Assessment& assessment, const MarkingScheme& marking);

    Submission submission; ///< without its sources
    std::vector<ItemMark> items;
    std::optional<double> rate;
    QList<QStringList> conflicts; ///< these two as in Assessment
    QStringList countedFiles;
    QList<Remark> codeRemarks; ///< as Assessment::remarks
    QStringList remarks;       ///< for the instructor: decisions that look like slips, and the like
    QStringList doubts;        ///< those of the submission's that still stand
    QString code;              ///< the fingerprint of all that was marked, and of the doubts
    SeenWork::News news = SeenWork::News::None;

    /// Decisions that still count, but were made before the work or the team changed.
    QStringList reviews;

    Penalty penalty; ///< none, unless it is late and not excused
    bool isExcused = false;
    QList<Breach> breaches;

    /// The style penalty: 0 without a breach. Empty with one, until the class's penalty is set.
    std::optional<Penalty> style;

    QList<NamedPoints> adjustments;
    QString comment;
    double extraCredit = 0; ///< the part of the items' points that is extra credit

    /// From the class list: those who share the mark without an upload, and who else might.
    QStringList partners = {};
    QStringList partnerQuestions = {};

    /// These decisions, with each that does not yet say whom and what code it is for made to say
    /// so.
    Decisions stamped(Decisions decisions) const;

    /// The items' points. Nothing while a doubt stands, or any item has none.
    std::optional<double> earned() const;
    std::optional<double> latePenalty() const;
    std::optional<double> stylePenalty() const;
    double adjustment() const;

    /// Those four together, and at least 0. It is never 0 for want of a decision.
    std::optional<double> total() const;

    bool needsInstructor() const {
        return !total() || !reviews.isEmpty() || !partnerQuestions.isEmpty();
    }

    /// Every reason for a lost point or a decision, and every note, a sentence each.
    QStringList problems() const;
};

/// Stamps the decisions on each of these teams. Returns whether that changed the marking.
bool stampDecisions(MarkingScheme& marking, const std::vector<Marks>& marks);

/// Ties the decisions on a team to its work as it is now, at the next stampDecisions. What no
/// longer applies is dropped: a file that is gone, and all that was said of the `overtaken`
/// students.
void confirmDecisions(MarkingScheme& marking, const Submission& team, const QStringList& overtaken);

/// A warning for each team that the marking has a word on, but that handed in nothing.
QStringList strayTeamWarnings(const MarkingScheme& marking,
                              const std::vector<Submission>& submissions);

/// "Since the earlier download: ...". Empty when there is nothing to tell.
QString newsText(const std::vector<Submission>& rows, const SeenWork& seen);

} // namespace playbench
