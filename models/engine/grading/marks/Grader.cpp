#include "models/engine/grading/marks/Grader.h"

#include "models/engine/files/Cache.h"
#include "models/engine/grading/marks/Selection.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/jobs/TimeCap.h"
#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

#include <QObject>

namespace playbench {
namespace {

QString fingerprintOf(const std::vector<JavaSource>& sources) {
    QByteArrayList texts;
    for (const JavaSource& source : sources) {
        texts << source.text.simplified().toUtf8();
    }
    return contentKey(texts).left(fingerprintLength);
}

/// Notes which files were marked, so that a decision can be tied to them.
void noteFiles(Assessment& assessment, const Exercise::Part& part, const Submission& submission,
               const std::vector<Selection>& selections) {
    std::vector<JavaSource> counted;
    for (const Selection& selection : selections) {
        for (const JavaSource& source :
             selection.target ? selection.target->sources : selection.conflictingFiles) {
            if (!assessment.countedFiles.contains(source.path)) {
                assessment.countedFiles << source.path;
                counted.push_back(source);
            }
        }
        QStringList versions;
        std::ranges::transform(selection.conflictingFiles, std::back_inserter(versions),
                               &JavaSource::path);
        if (!versions.isEmpty()) {
            assessment.conflicts << versions;
        }
    }
    // If the part has no file of its own, a decision may depend on any submitted file.
    const QString code = fingerprintOf(counted.empty() ? submission.sources() : counted);
    for (const QString& check : part.checks) {
        assessment.code[check] = code;
    }
}

Assessment assessPart(const Exercise::Part& part, const Submission& submission,
                      const MarkingScheme& marking, JavaCompiler& compiler,
                      const JobControl& control) {
    const GradingSettings& settings = marking.settings;
    std::vector<Selection> selections;
    Assessment assessment;
    const auto work = [&](const JobControl& capped) {
        for (const RequiredClass& required : part.classes) {
            selections.push_back(selectSources(submission, required, marking, compiler, capped));
        }
        assessment = part.examine(selections, compiler, settings, capped);
    };
    try {
        if (const auto cap = marking.exercise->timeCap(settings);
            !finishesWithin(cap, control, work)) {
            throw std::runtime_error("It was stopped after " + counted(cap.count(), "second") +
                                     ".");
        }
    } catch (const MachineError&) {
        throw;
    } catch (const Stopped&) {
        throw;
    } catch (const std::exception& error) {
        // An error caused by one team's code must not stop the grading of the others.
        const QString cause = printable(error.what());
        assessment.setAll(part.checks,
                          {Outcome::Cause::Undecided,
                           QObject::tr("It could not be tested. %1").arg(cause.section('\n', 0, 0)),
                           cause.section('\n', 1)});
    }
    noteFiles(assessment, part, submission, selections);
    return assessment;
}

} // namespace

Assessment assess(const Submission& submission, const MarkingScheme& marking,
                  JavaCompiler& compiler, const JobControl& control) {
    requireJava(compiler.libraries().jdk(control), marking.settings.confinement, control);
    Assessment assessment;
    for (const Exercise::Part& part : marking.exercise->parts) {
        assessment.add(assessPart(part, submission, marking, compiler, control));
    }
    return assessment;
}

std::unique_ptr<Job<Assessments>>
startGrading(const std::shared_ptr<const std::vector<Submission>>& submissions,
             const MarkingScheme& marking, unsigned threads) {
    auto grade = [submissions, marking,
                  compiler = std::make_shared<JavaCompiler>(marking.exercise->libraries)](
                     Chunk chunk, const JobControl& control) {
        const Submission& submission = submissions->at(chunk.first);
        const auto found =
            std::make_shared<const Assessment>(assess(submission, marking, *compiler, control));
        return [found](Assessments& all) { all.push_back(found); };
    };
    const Runner::Plan plan{.items = submissions->size(), .threads = std::min(threads, allCores())};
    return std::make_unique<Job<Assessments>>(plan, Assessments(), [grade] { return grade; });
}

} // namespace playbench
