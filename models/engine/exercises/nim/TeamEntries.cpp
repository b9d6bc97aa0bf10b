#include "models/engine/exercises/nim/TeamEntries.h"

#include "models/engine/exercises/nim/PlayerChecks.h"
#include "models/engine/grading/intake/Download.h"
#include "models/engine/grading/intake/Rows.h"
#include "models/engine/grading/marks/Selection.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/nim/players/PlayerBuild.h"
#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

/// Returns the team's player, or why it has none. For Tower Nim, it is the file that grading uses.
/// Throws OtherGameError.
std::variant<JavaTarget, NotPlaying> choosePlayer(const Submission& submission,
                                                  const MarkingScheme& marking,
                                                  const NimRules& game, JavaCompiler& compiler,
                                                  const JobControl& control) {
    const Selection marked =
        game.isTower()
            ? selectSources(submission, playerPart().classes.front(), marking, compiler, control)
            : Selection();
    if (marked.target) {
        return *marked.target;
    }
    std::vector<JavaSource> sources = submission.sources();
    compiler.outline(sources, marking.settings.confinement, control);
    const std::vector<JavaSource> players = playersAmong(sources, game, submission.team);
    if (game.isTower() ? marked.obstacle.cause == Outcome::Cause::NotWritten : players.empty()) {
        return NotPlaying{submission.team, QObject::tr("has no player")};
    }
    if (game.isTower() || players.size() > 1) {
        return NotPlaying{submission.team, game.isTower() ? QObject::tr("needs your decision")
                                                          : QObject::tr("has several players")};
    }
    return playerTarget(players.front(), sources, game, kitFor(game));
}

std::variant<Contestant, NotPlaying> enter(const Submission& submission, MarkingScheme marking,
                                           JavaCompiler& compiler, const PlayerOptions& rules,
                                           const JobControl& control) {
    requireJava(findJdk(control), rules.confinement, control);
    marking.settings.confinement = rules.confinement;
    try {
        const auto chosen = choosePlayer(submission, marking, *rules.game, compiler, control);
        if (const auto* absence = std::get_if<NotPlaying>(&chosen)) {
            return *absence;
        }
        const JavaBuild build =
            compiler.compile(std::get<JavaTarget>(chosen), rules.confinement, control);
        build.requireAllCompiled();
        Contestant player(build, rules);
        player.loadJavaName(control);
        return player;
    } catch (const MachineError&) {
        throw;
    } catch (const CompileError& error) {
        return NotPlaying{submission.team, summaryOf(error)};
    } catch (const OtherGameError& error) {
        return NotPlaying{submission.team, summaryOf(error)};
    } catch (const StartError& error) {
        return NotPlaying{submission.team, printable(error.what()).simplified().left(200),
                          summaryOf(error)};
    }
}

} // namespace

std::vector<Entry> teamEntries(const std::vector<Submission>& submissions,
                               const MarkingScheme& marking) {
    const auto compiler = std::make_shared<JavaCompiler>(marking.exercise->libraries);
    std::vector<Entry> entries;
    entries.reserve(submissions.size());
    for (const Submission& submission : submissions) {
        entries.emplace_back(
            [submission, compiler, marking](const PlayerOptions& rules, const JobControl& control) {
                return enter(submission, marking, *compiler, rules, control);
            });
    }
    return entries;
}

Entrants readEntrants(const QStringList& players, const MarkingScheme& marking,
                      const JobControl& control) {
    Entrants entrants;
    for (const QString& player : players) {
        const PlayerSpec spec(player);
        if (spec.kind == PlayerSpec::Kind::Submission &&
            !isOneSubmission(spec.path, *marking.exercise)) {
            const Download download = readDownload(spec.path, *marking.exercise, control);
            entrants.files.append({spec.path, "the download", download.passedOver});
            std::ranges::move(teamEntries(groupIntoRows(download.people, marking), marking),
                              std::back_inserter(entrants.entries));
            entrants.labels.resize(std::ssize(entrants.entries));
        } else {
            entrants.files << filesOf(spec);
            entrants.entries.push_back(entryFor(player));
            entrants.labels << (spec.kind == PlayerSpec::Kind::Submission ? QString() : spec.name);
        }
    }
    return entrants;
}

} // namespace playbench
