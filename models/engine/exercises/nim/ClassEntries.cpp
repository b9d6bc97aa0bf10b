#include "models/engine/exercises/nim/ClassEntries.h"

#include "models/engine/exercises/nim/PlayerChecks.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/intake/Download.h"
#include "models/engine/grading/marks/Selection.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

std::variant<Contestant, NotPlaying> enter(const Submission& submission, MarkingScheme marking,
                                           JavaCompiler& compiler, const ProgramRules& rules,
                                           const JobControl& control) {
    requireJava(findJdk(control), rules.confinement, control);
    marking.settings.confinement = rules.confinement;
    try {
        const Selection selection =
            selectSources(submission, playerPart().classes.front(), marking, compiler, control);
        if (!selection.target) {
            return NotPlaying{submission.team,
                              selection.obstacle.cause == Outcome::Cause::NotWritten
                                  ? QObject::tr("has no player")
                                  : QObject::tr("needs your decision")};
        }
        const JavaBuild build = compiler.compile(*selection.target, rules.confinement, control);
        build.requireWhole();
        Contestant player(build, rules);
        player.introduce(control);
        return player;
    } catch (const MachineError&) {
        throw;
    } catch (const CompileError&) {
        return NotPlaying{submission.team, QObject::tr("does not compile")};
    } catch (const StartError& error) {
        return NotPlaying{submission.team, printable(error.what()).simplified().left(200)};
    }
}

} // namespace

std::vector<Entry> classEntries(const std::vector<Submission>& submissions,
                                const MarkingScheme& marking) {
    const auto compiler = std::make_shared<JavaCompiler>(marking.exercise->libraries);
    std::vector<Entry> entries;
    entries.reserve(submissions.size());
    for (const Submission& submission : submissions) {
        entries.emplace_back(
            [submission, compiler, marking](const ProgramRules& rules, const JobControl& control) {
                return enter(submission, marking, *compiler, rules, control);
            });
    }
    return entries;
}

bool isWholeClass(const PlayerSpec& spec) {
    return spec.kind == PlayerSpec::Kind::Submission &&
           !isOneSubmission(spec.path, *towerNimExercise());
}

} // namespace playbench
