#include "models/grading/ClassEntries.h"

#include "models/grading/Selection.h"

namespace playbench {

std::vector<Entry> classEntries(const std::vector<Submission>& submissions,
                                const Marking& marking) {
    std::vector<Entry> entries;
    entries.reserve(submissions.size());
    for (const Submission& submission : submissions) {
        entries.emplace_back([submission, use = marking.teams.value(submission.team).use](
                                 const ProgramRules& rules,
                                 const Control& control) -> std::optional<Contestant> {
            requireJava(rules.confinement, control);
            const std::vector<JavaSource> sources =
                selectSources(submission, "TowerNimPlayer", use).sources;
            if (sources.empty()) {
                return std::nullopt;
            }
            try {
                JavaCompiler compiler(rules.confinement);
                Contestant player(JavaBuild(sources.front(), sources, compiler, control), rules);
                player.introduce(control);
                return player;
            } catch (const StartError&) {
                return std::nullopt;
            }
        });
    }
    return entries;
}

} // namespace playbench
