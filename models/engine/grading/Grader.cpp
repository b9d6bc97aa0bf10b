#include "models/engine/grading/Grader.h"

#include "models/engine/exercises/PlayerChecks.h"
#include "models/engine/exercises/StackChecks.h"
#include "models/engine/files/Cache.h"
#include "models/engine/grading/CompileOutcomes.h"
#include "models/engine/grading/Selection.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/jobs/TimeCap.h"
#include "models/engine/process/Tools.h"
#include "models/engine/text/Printable.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace playbench {
namespace {

/// The stack or the player. They are cached apart, so that a change to one redoes only that one.
struct Part {
    QString type;
    QStringList signatures;
    QStringList checks;
    QByteArray stamp; ///< the settings that matter to it
    std::function<Assessment(const JavaBuild&, const JobControl&)> examine;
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

/// Far more than the slowest work needs, even asleep for all of its time.
std::chrono::milliseconds timeCapOf(const GradingSettings& settings) {
    return std::chrono::seconds(120 + 8 * settings.budget) +
           std::chrono::milliseconds(100 * settings.programs.moveTime);
}

QString fingerprintOf(const std::vector<JavaSource>& sources) {
    constexpr qsizetype length = 12;
    QByteArrayList texts;
    for (const JavaSource& source : sources) {
        texts << source.text.simplified().toUtf8();
    }
    return contentKey(texts).left(length);
}

Assessment examineOrReuse(const Part& part, const JavaBuild& build, const JobControl& control) {
    const QString key = "marks-" + contentKey({part.stamp, build.identity,
                                               toolStamp(QCoreApplication::applicationFilePath())});
    if (const auto kept = cachedValue(key)) {
        return Assessment::fromJson(QJsonDocument::fromJson(*kept).object());
    }
    Assessment assessment = part.examine(build, control);
    if (!assessment.dependsOnTiming) {
        cacheValue(key, QJsonDocument(assessment.toJson()).toJson());
    }
    return assessment;
}

Assessment assessTarget(const Part& part, JavaTarget target, JavaCompiler& compiler,
                        Confinement confinement, const JobControl& control) {
    target.signatures = part.signatures;
    const JavaBuild build = compiler.compile(target, confinement, control);
    Assessment assessment;
    if (build.refusal) {
        assessment.setAll(part.checks, refusalOutcome(build));
    } else {
        assessment = examineOrReuse(part, build, control);
        accountForFaults(assessment, build, target);
    }
    return assessment;
}

Assessment assessPart(const Part& part, const Submission& submission, const QStringList& use,
                      const GradingSettings& settings, JavaCompiler& compiler,
                      const JobControl& control) {
    const Confinement confinement = settings.programs.confinement;
    Selection selection;
    Assessment assessment;
    try {
        const auto found =
            withinTimeCap<Assessment>(timeCapOf(settings), control, [&](const JobControl& capped) {
                selection =
                    selectSources(submission, part.type, use, compiler, confinement, capped);
                Assessment untested;
                untested.setAll(part.checks, selection.obstacle);
                return selection.target
                           ? assessTarget(part, *selection.target, compiler, confinement, capped)
                           : untested;
            });
        if (!found) {
            throw std::runtime_error("It was stopped after " +
                                     std::to_string(timeCapOf(settings).count() / 1000) +
                                     " seconds.");
        }
        assessment = *found;
    } catch (const MachineError&) {
        throw;
    } catch (const Stopped&) {
        throw;
    } catch (const std::exception& error) {
        // Whatever one team's code does to the tools must not stop the class.
        const QString cause = printable(error.what());
        assessment.setAll(part.checks,
                          {Outcome::State::Undecided,
                           QObject::tr("It could not be tested. %1").arg(cause.section('\n', 0, 0)),
                           cause.section('\n', 1)});
    }

    const std::vector<JavaSource>& counted =
        selection.target ? selection.target->sources : selection.conflictingFiles;
    for (const JavaSource& source : counted) {
        assessment.countedFiles << source.path;
    }
    assessment.conflictingFiles = selection.target ? QStringList() : assessment.countedFiles;
    // With no file of its own, a decision may rest on any.
    const QString code = fingerprintOf(counted.empty() ? submission.sources() : counted);
    for (const QString& check : part.checks) {
        assessment.code[check] = code;
    }
    return assessment;
}

} // namespace

Assessment assess(const Submission& submission, const QStringList& use,
                  const GradingSettings& settings, JavaCompiler& compiler,
                  const JobControl& control) {
    requireJava(settings.programs.confinement);
    const Part stack{"PureStack", stackSignatures(), stackCheckNames(), {}, assessStack};
    const Part player{"TowerNimPlayer",
                      {},
                      {"player", "wins"},
                      settingsStamp(settings),
                      [&](const JavaBuild& build, const JobControl& capped) {
                          return assessPlayer(build, settings, capped);
                      }};
    Assessment assessment = assessPart(stack, submission, use, settings, compiler, control);
    assessment.add(assessPart(player, submission, use, settings, compiler, control));
    return assessment;
}

std::unique_ptr<Job<Assessments>>
startGrading(const std::shared_ptr<const std::vector<Submission>>& submissions,
             const MarkingScheme& marking, unsigned threads) {
    auto grade = [submissions, marking, compiler = std::make_shared<JavaCompiler>()](
                     Chunk chunk, const JobControl& control) {
        const Submission& submission = submissions->at(chunk.first);
        const auto found = std::make_shared<const Assessment>(
            assess(submission, marking.teams.value(submission.team).use, marking.settings,
                   *compiler, control));
        return [found](Assessments& all) { all.push_back(found); };
    };
    const Runner::Plan plan{.items = submissions->size(), .threads = std::min(threads, allCores())};
    return std::make_unique<Job<Assessments>>(plan, Assessments(), [grade] { return grade; });
}

} // namespace playbench
