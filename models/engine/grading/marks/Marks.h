#pragma once

#include "models/engine/grading/intake/Submission.h"
#include "models/engine/grading/marks/MarkingScheme.h"

namespace playbench {

/// One team's mark for one rubric item.
struct ItemMark {
    QString item;
    std::optional<double> points; ///< nullopt until the instructor decides
    double most = 0;              ///< the item's maximum points
    std::optional<Override> override;
    QString code; ///< the fingerprint of the files that it was marked on

    /// The outcomes of the item's checks that have a summary, without duplicates.
    std::vector<Outcome> outcomes;
    QString description = {};

    bool isFull() const { return points >= most; }
    /// Returns whether the code has changed since the instructor overrode this mark.
    bool isOverrideStale() const {
        return override && !override->code.isEmpty() && override->code != code;
    }
};

/// A team's marks: its assessment turned into points, with the instructor's decisions applied.
struct Marks {
    Marks(const Submission& handedIn, const Assessment& assessment, const MarkingScheme& marking);

    Submission submission; ///< without its sources
    std::vector<ItemMark> items;
    std::optional<double> rate;   ///< a measured rate from 0 to 1, such as a win rate
    QList<QStringList> conflicts; ///< the paths of each file's differing versions
    /// The paths of the files that were marked.
    QStringList countedFiles;
    QList<Remark> codeRemarks; ///< remarks on the code that cost no points
    QStringList remarks;       ///< messages for the instructor, such as a suspicious override
    QStringList doubts;        ///< the submission's doubts that are still unresolved
    QString code;              ///< the fingerprint of all that was marked, and of the doubts
    SeenWork::News news = SeenWork::News::None;

    /// Messages about decisions that still count, but were made before the work or the team
    /// changed.
    QStringList reviews;

    Penalty penalty;        ///< the late penalty; zero unless the work is late and not excused
    bool isExcused = false; ///< whether the late penalty is waived
    QList<Breach> breaches; ///< where the code breaks Functional Java's rules

    /// The style penalty. It is zero without a breach, and nullopt with one until a penalty is set.
    std::optional<Penalty> style;

    QList<NamedPoints> adjustments;
    QString comment;
    double extraCredit = 0; ///< the part of the items' points that is extra credit

    /// The students on the class list who share the mark without an upload.
    QStringList partners = {};
    /// Questions for the instructor about who else might be in the team.
    QStringList partnerQuestions = {};

    /// Returns the decisions with any missing student ids and code fingerprints filled in.
    Decisions stamped(Decisions decisions) const;

    /// Returns the sum of the items' points, or nullopt while a doubt or an item is undecided.
    std::optional<double> earned() const;
    std::optional<double> latePenalty() const;
    /// Returns the points lost for breaking Functional Java's rules, or nullopt if undecided.
    std::optional<double> stylePenalty() const;
    double adjustment() const;

    /// Returns the points earned, less penalties, plus adjustments, and at least 0. Returns nullopt
    /// while the instructor has something to decide.
    std::optional<double> total() const;

    bool needsInstructor() const {
        return !total() || !reviews.isEmpty() || !partnerQuestions.isEmpty();
    }

    /// Returns a sentence for each lost point, pending decision and note.
    QStringList problems() const;
};

/// Records in each team's decisions which students and code they are for. Returns whether that
/// changed the marking.
bool stampDecisions(MarkingScheme& marking, const std::vector<Marks>& marks);

/// Confirms a team's decisions for its current work, as of the next stampDecisions(). Drops choices
/// of files that are gone, and the decisions about the students in `supersededIds`.
void confirmDecisions(MarkingScheme& marking, const Submission& team,
                      const QStringList& supersededIds);

/// Returns a warning for each team or person that the marking names, but that handed in nothing.
QStringList strayTeamWarnings(const MarkingScheme& marking,
                              const std::vector<Submission>& submissions);

/// Returns sentences naming the teams that are new or changed since the earlier download, or "".
QString newsText(const std::vector<Submission>& rows, const SeenWork& seen);

} // namespace playbench
