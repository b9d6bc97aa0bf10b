#include "models/engine/grading/marks/Marks.h"

#include "models/engine/files/Cache.h"
#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

QString withHint(const QString& summary, const QString& hint) {
    return hint.isEmpty() ? summary : summary + ' ' + hint;
}

ItemMark markItem(const Exercise::Item& item, const Assessment& assessment,
                  const MarkingScheme& marking) {
    const QStringList checks = item.checks.isEmpty() ? QStringList{item.name} : item.checks.keys();
    ItemMark mark{
        item.name, 0.0, marking.mostFor(item), std::nullopt, assessment.code.value(checks.front()),
        {}};
    mark.description = item.description;
    if (item.isByHand) {
        mark.points.reset();
        return mark;
    }
    for (const QString& check : checks) {
        Outcome outcome = assessment.checks.value(check);
        if (!outcome.passed() && outcome.summary.isEmpty()) {
            outcome = {Outcome::Cause::Undecided, QObject::tr("Its check gave no result.")};
        }
        if (outcome.isUndecided()) {
            mark.points.reset();
        } else if (outcome.passed() && mark.points) {
            *mark.points += item.checks.isEmpty()
                                ? marking.settings.pointsFor(assessment.rate.value_or(0))
                                : marking.points[check];
        }
        if (!outcome.summary.isEmpty() &&
            std::ranges::count(mark.outcomes, outcome.summary, &Outcome::summary) == 0) {
            mark.outcomes.push_back(outcome);
        }
    }
    return mark;
}

/// Returns the names of the team's decisions that are tied to the fingerprint Decisions::work.
QStringList madeForWholeWork(const Decisions& decisions) {
    QStringList names{decisions.use.isEmpty() ? "" : QObject::tr("your choice of file"),
                      decisions.adjustments.isEmpty() ? "" : QObject::tr("your adjustment"),
                      decisions.comment.isEmpty() ? "" : QObject::tr("your comment")};
    names.removeAll("");
    return names;
}

} // namespace

Marks::Marks(const Submission& handedIn, const Assessment& assessment, const MarkingScheme& marking)
    : submission(handedIn), rate(assessment.rate), conflicts(assessment.conflicts),
      countedFiles(assessment.countedFiles), codeRemarks(assessment.remarks),
      remarks(handedIn.remarks),
      code(contentKey({(assessment.code.values() + handedIn.doubts).join(' ').toUtf8()})
               .left(fingerprintLength)),
      news(marking.seen.newsOf(handedIn)) {
    submission.packed.clear();
    if (!assessment.countedFiles.isEmpty()) {
        submission.late = handedIn.isAnyLate(assessment.countedFiles);
    }
    for (const QString& file : marking.exercise->alsoRequired) {
        if (!handedIn.extraFiles.contains(file)) {
            submission.notes << QObject::tr("%1 is missing.").arg(file);
        }
    }
    const Decisions decisions = marking.teams.value(submission.team);
    for (const QString& path : decisions.use) {
        if (!handedIn.packed.contains(path)) {
            reviews << QObject::tr("The marking file chooses '%1', which this team does not have.")
                           .arg(path);
        }
    }
    for (const Exercise::Item& asked : marking.items()) {
        ItemMark& mark = items.emplace_back(markItem(asked, assessment, marking));
        const QString& item = asked.name;
        mark.code = asked.isByHand ? handedIn.fingerprint() : mark.code;
        if (asked.isByHand && !decisions.overrides.contains(item)) {
            mark.outcomes.push_back(
                {Outcome::Cause::Undecided, QObject::tr("The instructor marks this by hand.")});
        }
        if (decisions.overrides.contains(item)) {
            mark.override = decisions.overrides[item];
            const auto byChecks = std::exchange(mark.points, mark.override->points);
            if (mark.points > mark.most) {
                remarks << QObject::tr("%1: the override of %2 is more than the item's %3.")
                               .arg(item, pointsText(mark.points), pointsText(mark.most));
            }
            if (mark.isOverrideStale()) {
                reviews << QObject::tr("%1: the override was made for other code than is now "
                                       "handed in%2. Your %3 still counts; look at it again.")
                               .arg(item,
                                    byChecks
                                        ? QObject::tr(", which earns %1").arg(pointsText(byChecks))
                                        : QString(),
                                    pointsText(mark.points));
            }
        }
        if (asked.checks.isEmpty()) {
            const double extra = marking.extraCredit();
            extraCredit = std::clamp(mark.points.value_or(0) - (mark.most - extra), 0.0, extra);
        }
    }
    isExcused = submission.late && decisions.isExcused;
    penalty = submission.late && !isExcused ? marking.latePenalty : Penalty();
    breaches = assessment.breaches;
    style = breaches.isEmpty() ? Penalty() : marking.stylePenalty;
    adjustments = decisions.adjustments;
    comment = decisions.comment;
    if (const QStringList older = madeForWholeWork(decisions);
        !older.isEmpty() && !decisions.work.isEmpty() && decisions.work != handedIn.fingerprint()) {
        reviews << QObject::tr("The work has changed since you gave %1. Look at it again.")
                       .arg(older.join(QObject::tr(" and ")));
    }
    const bool accepted =
        decisions.accept && (decisions.acceptedCode.isEmpty() || decisions.acceptedCode == code);
    if (!accepted && decisions.overrides.size() < std::ssize(items)) {
        doubts = handedIn.doubts;
    }
}

Decisions Marks::stamped(Decisions decisions) const {
    for (const ItemMark& mark : items) {
        if (const auto entry = decisions.overrides.find(mark.item);
            entry != decisions.overrides.end() && entry->code.isEmpty()) {
            entry->code = mark.code;
        }
    }
    if (decisions.accept && decisions.acceptedCode.isEmpty()) {
        decisions.acceptedCode = code;
    }
    if (madeForWholeWork(decisions).isEmpty()) {
        decisions.work.clear();
    } else if (decisions.work.isEmpty()) {
        decisions.work = submission.fingerprint();
    }
    if (decisions.ids.isEmpty()) {
        decisions.ids = submission.userIds;
    }
    return decisions;
}

std::optional<double> Marks::earned() const {
    if (!doubts.isEmpty()) {
        return std::nullopt;
    }
    double sum = 0;
    for (const ItemMark& mark : items) {
        if (!mark.points) {
            return std::nullopt;
        }
        sum += *mark.points;
    }
    return roundPoints(sum);
}

std::optional<double> Marks::latePenalty() const {
    const auto points = earned();
    return points ? std::optional(penalty.from(*points)) : std::nullopt;
}

std::optional<double> Marks::stylePenalty() const {
    const auto points = earned();
    return points && style ? std::optional(style->from(*points)) : std::nullopt;
}

double Marks::adjustment() const {
    double sum = 0;
    for (const NamedPoints& entry : adjustments) {
        sum += entry.points;
    }
    return roundPoints(sum);
}

std::optional<double> Marks::total() const {
    const auto points = earned();
    if (!points || !style) {
        return std::nullopt;
    }
    return roundPoints(
        std::max(0.0, *points - penalty.from(*points) - style->from(*points) + adjustment()));
}

QStringList Marks::problems() const {
    // Report each cause, such as a file that does not compile, once, with all the items it cost.
    QStringList causes;
    QMap<QString, QStringList> itemsByCause;
    for (const ItemMark& mark : items) {
        for (const Outcome& outcome : mark.outcomes) {
            if (!outcome.passed()) {
                causes << withHint(outcome.summary, outcome.hint);
                itemsByCause[causes.back()]
                    << (mark.override ? QObject::tr("%1 (overridden)").arg(mark.item) : mark.item);
            }
        }
    }
    causes.removeDuplicates();
    QStringList sentences = submission.problems + doubts;
    for (const QString& cause : causes) {
        sentences << itemsByCause[cause].join(", ") + ": " + cause;
    }
    for (const Outcome& broken : outcomesByRule(breaches)) {
        sentences << broken.summary;
    }
    if (!style) {
        sentences << QObject::tr("The total waits for the class's style penalty, which may be 0.");
    }
    for (const Remark& remark : codeRemarks) {
        sentences << withHint(remark.summary, remark.hint);
    }
    return sentences + reviews + partnerQuestions + remarks + submission.notes;
}

bool stampDecisions(MarkingScheme& marking, const std::vector<Marks>& marks) {
    const QMap<QString, Decisions> before = marking.teams;
    for (const Marks& team : marks) {
        if (const auto decisions = marking.teams.find(team.submission.team);
            decisions != marking.teams.end()) {
            *decisions = team.stamped(*decisions);
        }
    }
    return marking.teams != before;
}

void confirmDecisions(MarkingScheme& marking, const Submission& team,
                      const QStringList& supersededIds) {
    Decisions& decisions = marking.teams[team.team];
    decisions.work.clear();
    decisions.use.removeIf([&](const QString& path) { return !team.packed.contains(path); });
    for (Override& entry : decisions.overrides) {
        entry.code.clear();
    }
    for (const QString& id : supersededIds) {
        marking.marksWithoutWork.remove(id);
        if (decisions.partners) {
            decisions.partners->removeAll(id);
        }
    }
}

QStringList strayTeamWarnings(const MarkingScheme& marking,
                              const std::vector<Submission>& submissions) {
    QStringList warnings;
    for (const QString& team : marking.teams.keys()) {
        if (std::ranges::count(submissions, team, &Submission::team) == 0) {
            warnings << QObject::tr(
                            "The marking file names the team '%1', which handed in nothing here.")
                            .arg(team);
        }
    }
    for (const QStringList& row : marking.rows) {
        for (const QString& person : row) {
            if (std::ranges::none_of(submissions, [&](const Submission& team) {
                    return team.people.contains(person);
                })) {
                warnings << QObject::tr(
                                "The marking file's rows name '%1', who handed in nothing here.")
                                .arg(person);
            }
        }
    }
    return warnings;
}

QString newsText(const std::vector<Submission>& rows, const SeenWork& seen) {
    QMap<SeenWork::News, QStringList> teams;
    for (const Submission& row : rows) {
        teams[seen.newsOf(row)] << row.team;
    }
    QStringList parts;
    for (const auto& [news, lead] :
         {std::pair{SeenWork::News::New, QObject::tr("New since the earlier download: %1.")},
          {SeenWork::News::Changed, QObject::tr("Changed since the earlier download: %1.")}}) {
        if (teams.contains(news)) {
            parts << lead.arg(shortList(teams[news], 8));
        }
    }
    return parts.join(' ');
}

} // namespace playbench
