#include "models/engine/grading/Marks.h"

#include "models/engine/files/Cache.h"

#include <QObject>

namespace playbench {
namespace {

QString withHint(const Outcome& outcome) {
    return outcome.hint.isEmpty() ? outcome.summary : outcome.summary + ' ' + outcome.hint;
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
        mark.code = assessment.code.values().value(0);
        return mark;
    }
    for (const QString& check : checks) {
        const Outcome outcome = assessment.checks.value(check, {Outcome::State::Undecided});
        if (outcome.state == Outcome::State::Undecided) {
            mark.points.reset();
        } else if (outcome.state == Outcome::State::Passed && mark.points) {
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

} // namespace

Marks::Marks(const Submission& handedIn, const Assessment& assessment, const MarkingScheme& marking)
    : submission(handedIn), rate(assessment.rate), conflictingFiles(assessment.conflictingFiles),
      codeRemarks(assessment.remarks), remarks(handedIn.remarks),
      code(contentKey({(assessment.code.values() + handedIn.doubts).join(' ').toUtf8()}).left(12)) {
    submission.packed.clear();
    if (!assessment.countedFiles.isEmpty()) {
        submission.late = handedIn.isAnyLate(assessment.countedFiles);
    }
    for (const QString& file : marking.exercise->alsoRequired) {
        if (!handedIn.alsoHolds.contains(file)) {
            submission.notes << QObject::tr("%1 is missing.").arg(file);
        }
    }
    const Decisions decisions = marking.teams.value(submission.team);
    for (const QString& path : decisions.use) {
        if (!handedIn.packed.contains(path)) {
            remarks << QObject::tr("The marking file chooses '%1', which this team does not have.")
                           .arg(path);
        }
    }
    for (const Exercise::Item& asked : marking.exercise->items) {
        ItemMark& mark = items.emplace_back(markItem(asked, assessment, marking));
        const QString& item = asked.name;
        if (asked.isByHand && !decisions.overrides.contains(item)) {
            mark.outcomes.push_back(
                {Outcome::State::Undecided, QObject::tr("The instructor marks this by hand.")});
        }
        if (decisions.overrides.contains(item)) {
            mark.override = decisions.overrides[item];
            mark.points = mark.override->points;
            if (mark.points > mark.most) {
                remarks << QObject::tr("%1: the override of %2 is more than the item's %3.")
                               .arg(item, pointsText(mark.points), pointsText(mark.most));
            }
            if (!mark.override->code.isEmpty() && mark.override->code != mark.code) {
                remarks << QObject::tr("%1: the override was made for other code than is now "
                                       "handed in. It still counts; look at it again.")
                               .arg(item);
            }
        }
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
    if (decisions.ids.isEmpty()) {
        decisions.ids = submission.userIds;
    }
    return decisions;
}

std::optional<double> Marks::total() const {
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
    return std::round(100 * sum) / 100;
}

QStringList Marks::problems() const {
    // One cause, such as a file that does not compile, is told once, with all that it cost.
    QStringList causes;
    QMap<QString, QStringList> itemsByCause;
    for (const ItemMark& mark : items) {
        for (const Outcome& outcome : mark.outcomes) {
            if (outcome.state != Outcome::State::Passed) {
                causes << withHint(outcome);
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
    std::ranges::transform(codeRemarks, std::back_inserter(sentences), withHint);
    return sentences + remarks + submission.notes;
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

QString pointsText(std::optional<double> points) {
    return points ? QString::number(std::round(100 * *points) / 100) : QString();
}

} // namespace playbench
