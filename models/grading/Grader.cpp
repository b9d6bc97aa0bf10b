#include "models/grading/Grader.h"

#include "models/grading/PlayerChecks.h"
#include "models/grading/StackChecks.h"
#include "models/programs/Process.h"
#include "models/programs/Tools.h"
#include "models/runs/Forfeits.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace playbench {
namespace {

/// A finding that depends on how busy the machine was, and so is not worth keeping.
struct Unrepeatable {
    Assessment assessment;
};

QByteArray settingsStamp(const GradingSettings& settings) {
    QByteArrayList parts;
    for (const std::uint64_t number :
         {settings.piles, settings.maxSize, settings.programs.moveTime, settings.budget,
          isGradedExactly(settings) ? 0 : settings.games,
          isGradedExactly(settings) ? 0 : settings.seed}) {
        parts << QByteArray::number(static_cast<qulonglong>(number));
    }
    for (const Tier& tier : settings.tiers) {
        parts << QByteArray::number(tier.rate, 'g', 17);
    }
    return parts.join(' ');
}

bool dependsOnTiming(const Outcome& outcome) {
    return outcome.summary.contains("deadline") || outcome.summary.contains("did not return") ||
           outcome.summary.contains("time ran out") || outcome.summary.contains("without a result");
}

using Examine = std::function<Assessment(const JavaBuild&)>;

/// The stack with the methods that the compiler blames taken out, so that the others can be marked.
std::optional<Selection> withoutBlamedMethods(Selection selection, const QString& compilerOutput) {
    JavaSource& stack = selection.sources.front();
    const QRegularExpression blame("^" + QRegularExpression::escape(stack.fileName()) +
                                       ":(\\d+): error",
                                   QRegularExpression::MultilineOption);
    QList<int> lines;
    for (const QRegularExpressionMatch& match : blame.globalMatch(compilerOutput)) {
        lines << match.captured(1).toInt();
    }
    const auto mended = lines.isEmpty()
                            ? std::nullopt
                            : stack.withoutMethodsAt(lines, "this method does not compile");
    if (!mended || mended->text == stack.text || !stack.types.contains("PureStack")) {
        return std::nullopt;
    }
    stack = *mended;
    return selection;
}

Assessment compileAndExamine(const Selection& selection, const QStringList& checks,
                             Confinement confinement, const Examine& examine,
                             const Control& control) {
    try {
        return examine(
            JavaBuild(selection.sources.front(), selection.sources, confinement, control));
    } catch (const CompileError& error) {
        const QString message = printable(error.what());
        if (const auto rest = withoutBlamedMethods(selection, message)) {
            Assessment partial = compileAndExamine(*rest, checks, confinement, examine, control);
            for (Outcome& outcome : partial.checks) {
                if (outcome.summary.contains("does not compile")) {
                    outcome.detail = message.section('\n', 1);
                }
            }
            if (Outcome& fields = partial.checks["fields"]; fields.summary.isEmpty()) {
                fields.summary = QObject::tr("PureStack.java does not compile, and was marked "
                                             "without the methods at fault.");
                fields.detail = message.section('\n', 1);
            }
            return partial;
        }
        Assessment failed;
        failed.setAll(checks, {Outcome::State::Failed, message.section('\n', 0, 0).chopped(1) + '.',
                               message.section('\n', 1)});
        return failed;
    }
}

/// The stack and the player are cached apart, so that a change to one redoes only that one.
Assessment assessPart(const Selection& selection, const QStringList& checks,
                      const QByteArray& stamp, Confinement confinement, const Examine& examine,
                      const Control& control) {
    Assessment assessment;
    assessment.rivals = selection.rivals;
    if (selection.sources.empty()) {
        assessment.setAll(checks, selection.obstacle);
        return assessment;
    }
    QByteArrayList key{checks.join(' ').toUtf8(), stamp, kitStamp(),
                       toolStamp(QCoreApplication::applicationFilePath())};
    for (const JavaSource& source : selection.sources) {
        key << source.text.toUtf8();
    }
    try {
        const QString folder = cachedFolder("marks-" + contentKey(key), [&](const QString& into) {
            const Assessment fresh =
                compileAndExamine(selection, checks, confinement, examine, control);
            if (std::ranges::any_of(fresh.checks, dependsOnTiming)) {
                throw Unrepeatable{fresh};
            }
            writeWholeFile(into + "/found.json", QJsonDocument(fresh.toJson()).toJson());
        });
        assessment = Assessment::fromJson(
            QJsonDocument::fromJson(readWholeFile(folder + "/found.json")).object());
        if (assessment.checks.size() != checks.size()) {
            QDir(folder).removeRecursively();
            return compileAndExamine(selection, checks, confinement, examine, control);
        }
    } catch (const Unrepeatable& once) {
        return once.assessment;
    } catch (const std::runtime_error& error) {
        // A compiler that runs out of time or memory on one team must not stop the class.
        assessment.setAll(checks,
                          {Outcome::State::Undecided, QObject::tr("It could not be tested."),
                           printable(error.what())});
    }
    return assessment;
}

} // namespace

Selection selectSources(const Submission& submission, const QString& type, const QStringList& use) {
    Upload upload = submission.unpack();
    const auto isChosen = [&](const JavaSource& source) { return use.contains(source.path); };
    QSet<QString> settled;
    for (const JavaSource& source : upload.sources) {
        if (isChosen(source)) {
            settled.unite({source.types.begin(), source.types.end()});
        }
    }
    std::erase_if(upload.sources, [&](const JavaSource& source) {
        return !isChosen(source) && settled.contains(source.types.value(0));
    });

    const std::vector<JavaSource> candidates = upload.candidatesFor(type);
    if (candidates.empty()) {
        if (!submission.problems.isEmpty() || upload.sources.empty()) {
            return {
                {},
                {Outcome::State::Undecided,
                 QObject::tr("No %1.java could be read from what was handed in.").arg(type) +
                     (submission.others.isEmpty()
                          ? QString()
                          : ' ' + QObject::tr("It holds %1.").arg(submission.others.join(", ")))}};
        }
        const QRegularExpression declaration(type == "PureStack" ? "\\bvoid\\s+push\\s*\\("
                                                                 : "\\bTowerNim\\s+getMove\\s*\\(");
        for (const JavaSource& source : upload.sources) {
            if (!kitTypes().contains(source.types.value(0)) && source.code.contains(declaration)) {
                return {
                    {},
                    {Outcome::State::Undecided,
                     QObject::tr("There is no class %1, but %2 looks like it under another name.")
                         .arg(type, source.path)}};
            }
        }
        return {{}, {Outcome::State::Missing, QObject::tr("%1.java is missing.").arg(type)}};
    }
    std::vector<JavaSource> helpers = upload.sources;
    std::erase_if(helpers, [](const JavaSource& source) {
        return source.types.isEmpty() || kitTypes().contains(source.types.front());
    });
    const std::vector<JavaSource> reached = reachedFrom(candidates.front(), helpers);
    for (const JavaSource& source : reached) {
        const QString name = &source == &reached.front() ? type : source.types.front();
        if (const std::vector<JavaSource> versions = upload.candidatesFor(name);
            versions.size() > 1) {
            Selection conflict{
                {},
                {Outcome::State::Undecided, QObject::tr("There are differing versions of %1: %2.")
                                                .arg(name, pathsOf(versions))}};
            for (const JavaSource& version : versions) {
                conflict.rivals << version.path;
            }
            return conflict;
        }
    }
    return {reached, {}};
}

Assessment assess(const Submission& submission, const QStringList& use,
                  const GradingSettings& settings, const Control& control) {
    const Confinement confinement = settings.programs.confinement;
    requireJava(confinement, control);
    Assessment assessment = assessPart(
        selectSources(submission, "PureStack", use), stackCheckNames(), {}, confinement,
        [&](const JavaBuild& build) { return assessStack(build, control); }, control);
    assessment.add(assessPart(
        selectSources(submission, "TowerNimPlayer", use), {"player", "wins"},
        settingsStamp(settings), confinement,
        [&](const JavaBuild& build) { return assessPlayer(build, settings, control); }, control));
    return assessment;
}

std::unique_ptr<Job<Assessments>>
startGrading(const std::shared_ptr<const std::vector<Submission>>& submissions,
             const Marking& marking, unsigned threads) {
    auto grade = [submissions, marking](Chunk chunk, const Control& control) {
        const Submission& submission = submissions->at(chunk.first);
        const auto found = std::make_shared<const Assessment>(assess(
            submission, marking.teams.value(submission.team).use, marking.settings, control));
        return [found](Assessments& all) { all.push_back(found); };
    };
    const Runner::Plan plan{.items = submissions->size(), .threads = std::min(threads, allCores())};
    return std::make_unique<Job<Assessments>>(plan, Assessments(), [grade] { return grade; });
}

} // namespace playbench
