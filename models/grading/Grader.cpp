#include "models/grading/Grader.h"

#include "models/grading/PlayerChecks.h"
#include "models/grading/Selection.h"
#include "models/grading/StackChecks.h"
#include "models/programs/Printable.h"
#include "models/programs/Tools.h"
#include "models/storage/Cache.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRegularExpression>

namespace playbench {
namespace {

/// The stack or the player. They are cached apart, so that a change to one redoes only that one.
struct Part {
    QStringList checks;
    QByteArray stamp; ///< the settings that matter to it
    std::function<Assessment(const JavaBuild&)> examine;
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

/// What a method that was taken out throws, and so how a check that met one is known.
const QString takenOut = "this method does not compile";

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
    const auto mended = lines.isEmpty() ? std::nullopt : stack.withoutMethodsAt(lines, takenOut);
    if (!mended || mended->text == stack.text || !stack.types.contains("PureStack")) {
        return std::nullopt;
    }
    stack = *mended;
    return selection;
}

Assessment blamingCompiler(Assessment partial, const QString& compilerOutput) {
    bool told = false;
    for (Outcome& outcome : partial.checks) {
        if (outcome.summary.contains(takenOut)) {
            outcome.summary = QObject::tr("It does not compile, or calls a method that does not.");
            outcome.detail = compilerOutput;
            told = true;
        }
    }
    if (const auto fields = partial.checks.find("fields");
        fields != partial.checks.end() && !told && fields->summary.isEmpty()) {
        fields->summary = QObject::tr(
            "PureStack.java does not compile, and was marked without the methods at fault.");
        fields->detail = compilerOutput;
    }
    return partial;
}

Outcome refusal(const QString& message) {
    Outcome outcome{Outcome::State::Failed, message.section('\n', 0, 0).chopped(1) + '.',
                    message.section('\n', 1)};
    // Java cannot import a member from the default package, which is where we moved the code.
    static const QRegularExpression memberImport(
        R"(\n\s*import\s+(static\s+(?!\s|javax?\.)|(?!\s|javax?\.)[\w.]+\.[A-Z]\w*\.\w+\s*;))");
    if (message.contains(memberImport)) {
        outcome.state = Outcome::State::Undecided;
        outcome.summary += ' ' + QObject::tr("Its import may work in its own package.");
    }
    return outcome;
}

Assessment compileAndExamine(const Part& part, const Selection& selection, JavaCompiler& compiler,
                             const Control& control, int repairsLeft = 4) {
    try {
        return part.examine(
            JavaBuild(selection.sources.front(), selection.sources, compiler, control));
    } catch (const CompileError& error) {
        const QString message = printable(error.what());
        if (const auto rest = withoutBlamedMethods(selection, message); rest && repairsLeft > 0) {
            return blamingCompiler(
                compileAndExamine(part, *rest, compiler, control, repairsLeft - 1),
                message.section('\n', 1));
        }
        Assessment failed;
        failed.setAll(part.checks, refusal(message));
        return failed;
    }
}

Assessment assessPart(const Part& part, const Selection& selection, JavaCompiler& compiler,
                      const Control& control) {
    Assessment assessment;
    if (selection.sources.empty()) {
        assessment.rivals = selection.rivals;
        assessment.setAll(part.checks, selection.obstacle);
        return assessment;
    }
    QByteArrayList inputs{part.checks.join(' ').toUtf8(), part.stamp, kitStamp(),
                          toolStamp(QCoreApplication::applicationFilePath()),
                          QByteArray::number(static_cast<int>(compiler.confinement()))};
    for (const JavaSource& source : selection.sources) {
        inputs << source.text.toUtf8();
    }
    const QString key = "marks-" + contentKey(inputs);
    assessment =
        Assessment::fromJson(QJsonDocument::fromJson(cachedValue(key).value_or("")).object());
    if (assessment.checks.size() == part.checks.size()) {
        return assessment;
    }
    try {
        assessment = compileAndExamine(part, selection, compiler, control);
        if (!assessment.dependsOnTiming) {
            cacheValue(key, QJsonDocument(assessment.toJson()).toJson());
        }
    } catch (const std::runtime_error& error) {
        // A compiler that runs out of time or memory on one team must not stop the class.
        assessment.setAll(part.checks,
                          {Outcome::State::Undecided, QObject::tr("It could not be tested."),
                           printable(error.what())});
    }
    return assessment;
}

} // namespace

Assessment assess(const Submission& submission, const QStringList& use,
                  const GradingSettings& settings, const Control& control) {
    requireJava(settings.programs.confinement, control);
    const Part stack{
        stackCheckNames(), {}, [&](const JavaBuild& build) { return assessStack(build, control); }};
    const Part player{{"player", "wins"}, settingsStamp(settings), [&](const JavaBuild& build) {
                          return assessPlayer(build, settings, control);
                      }};
    JavaCompiler compiler(settings.programs.confinement);
    Assessment assessment =
        assessPart(stack, selectSources(submission, "PureStack", use), compiler, control);
    assessment.add(
        assessPart(player, selectSources(submission, "TowerNimPlayer", use), compiler, control));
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
