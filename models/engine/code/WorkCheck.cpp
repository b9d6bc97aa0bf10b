#include "models/engine/code/WorkCheck.h"

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/marks/Grader.h"

#include <QFileInfo>
#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

/// Returns a sort key: failures that stop the code from running, then wrong results, then work not
/// begun.
int failureSortKey(const WorkCheck::Failure& failure) {
    using enum Outcome::Cause;
    const Outcome& outcome = failure.outcome;
    const bool isAboutCompiling = outcome.isUndecided() && !outcome.detail.isEmpty();
    return static_cast<int>(QList{CompileError, StartFailure, MissingMember, BrokenRule,
                                  WrongResult, Undecided, Passed, NotWritten}
                                .indexOf(isAboutCompiling ? CompileError : outcome.cause));
}

/// Returns a location for a failure that has no line: the file of the class that it names, or else
/// the only file.
QString placeInFile(const Outcome& outcome, const QStringList& files) {
    const QStringList words = outcome.summary.split(QRegularExpression(R"(\W+)"));
    for (const QString& path : files) {
        const QFileInfo file(path);
        if (files.size() == 1 || words.contains(file.baseName())) {
            return file.fileName() + ":0";
        }
    }
    return {};
}

QString exerciseOfWork(const QString& path, const QString& usual) {
    const QString byName = recogniseExercise({QFileInfo(path).fileName()}, usual);
    return byName.isEmpty()
               ? recogniseExercise(readOwnWork(path, *towerNimExercise()).packed.keys(), usual)
               : byName;
}

} // namespace

WorkCheck::WorkCheck(MarkingScheme checkedBy, const Submission& work, const Assessment& assessment)
    : marking(std::move(checkedBy)), marks(work, assessment, marking), sources(work.sources()),
      javaNeeded(assessment.javaNeeded) {
    std::ranges::stable_partition(sources, [&](const JavaSource& source) {
        return marks.countedFiles.contains(source.path);
    });
    const std::vector<Exercise::Item> items = marking.items();
    for (std::size_t place = 0; const ItemMark& mark : marks.items) {
        const Exercise::Item& item = items.at(place++);
        for (const Outcome& outcome : mark.outcomes) {
            // A win rate always passes, but is listed while a better move would earn more points.
            const bool isShort = !mark.isFull() && !outcome.stageCase.isEmpty();
            if (!item.isByHand && (!outcome.passed() || (item.checks.isEmpty() && isShort))) {
                failures.push_back({mark.item, outcome});
            }
        }
    }
    for (auto& [item, outcome] : failures) {
        if (outcome.place.isEmpty() && outcome.cause != Outcome::Cause::NotWritten) {
            outcome.place = placeInFile(outcome, marks.countedFiles);
        }
    }
    std::ranges::stable_sort(failures, {}, failureSortKey);
}

std::vector<WorkCheck::Fix> WorkCheck::fixes() const {
    std::vector<Fix> all;
    for (const Failure& failure : failures) {
        const auto same = std::ranges::find_if(all, [&](const Fix& fix) {
            const Outcome& known = fix.outcome;
            return known.faults.isEmpty()
                       ? known.summary == failure.outcome.summary &&
                             known.place == failure.outcome.place
                       : known.faults.value(0) == failure.outcome.faults.value(0);
        });
        if (same == all.end()) {
            all.push_back({{failure.item}, failure.outcome});
        } else if (!same->items.contains(failure.item)) {
            same->items << failure.item;
        }
    }
    // Style violations come after the failures, and before the work that is not begun.
    auto place = std::ranges::find(all, Outcome::Cause::NotWritten,
                                   [](const Fix& fix) { return fix.outcome.cause; });
    const QMap<QString, Outcome> broken = outcomesByRule(marks.breaches);
    for (const auto& [rule, outcome] : broken.asKeyValueRange()) {
        place =
            std::next(all.insert(place, {{QObject::tr("Functional Java: %1").arg(rule)}, outcome}));
    }
    return all;
}

QString WorkCheck::totalText() const {
    double sure = 0;
    for (const ItemMark& mark : marks.items) {
        sure += mark.points.value_or(0);
    }
    const QString text =
        (marks.earned() ? QObject::tr("%1 of %2") : QObject::tr("At least %1 of %2"))
            .arg(pointsText(marks.total().value_or(sure) - marks.extraCredit),
                 pointsText(marking.outOf()));
    if (!marks.breaches.isEmpty()) {
        return QObject::tr("%1, before the style penalty").arg(text);
    }
    return marks.extraCredit > 0
               ? QObject::tr("%1, plus %2 extra").arg(text, pointsText(marks.extraCredit))
               : text;
}

QList<Remark> WorkCheck::remarks() const {
    QList<Remark> all = marks.codeRemarks;
    for (const QString& text : marks.submission.problems + marks.submission.notes) {
        all.append({text});
    }
    return all;
}

std::shared_ptr<const Exercise> WorkChecker::load(const QString& exercise, const OwnWork& work,
                                                  const JobControl& control) {
    if (const QStringList wanted = QStringList{exercise, work.jdk} + work.libraries;
        wanted != m_exerciseKey) {
        m_exercise =
            loadExercise({.exercise = exercise, .libraries = work.libraries, .jdk = work.jdk},
                         work.confinement, control);
        m_compiler.emplace(m_exercise->libraries);
        m_exerciseKey = wanted;
    }
    return m_exercise;
}

WorkCheck WorkChecker::check(const QString& exercise, const OwnWork& work,
                             const QMap<QString, std::uint64_t>& parameters,
                             const JobControl& control) {
    return m_jdk.run(work, control, [&](const QString& jdk) {
        MarkingScheme marking(
            load(exercise, {work.path, work.libraries, jdk, work.confinement}, control));
        marking.settings.confinement = work.confinement;
        for (const auto& [key, value] : marking.settings.parameters.asKeyValueRange()) {
            value = parameters.value(key, value);
        }
        const Submission submission = readOwnWork(work.path, *marking.exercise);
        // A file that was chosen counts, even if an older copy lies beside it.
        MarkingScheme chosen = marking;
        chosen.teams[submission.team].use = {work.name()};
        return WorkCheck(marking, submission, assess(submission, chosen, *m_compiler, control));
    });
}

void WorkChecker::warmUp(Confinement confinement, const JobControl& control) {
    if (m_compiler) {
        m_compiler->warmUp(confinement, control);
    }
}

ChosenWork::ChosenWork(const QString& chosenPath, const QString& usual)
    : path(QFileInfo(chosenPath).absoluteFilePath()), exercise(exerciseOfWork(chosenPath, usual)) {
    if (exercise.isEmpty() && path.endsWith(".java") && path.contains("/src/")) {
        const QString project = path.left(path.lastIndexOf("/src/"));
        exercise = exerciseOfWork(project, usual);
        if (!exercise.isEmpty()) {
            path = project;
        }
    }
}

} // namespace playbench
