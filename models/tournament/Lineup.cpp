#include "models/tournament/Lineup.h"

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/nim/NimCommandText.h"
#include "models/engine/text/CommandText.h"
#include "rules/text/Text.h"

namespace playbench {

QStringList Lineup::sampleField() {
    return {"take-all", "noisy-30", "leave-one", "noisy-60",
            "random",   "perfect",  "take-one",  "noisy-10"};
}

bool Lineup::hasOutsidePlayers() const {
    return std::ranges::count_if(
               players, [](const QString& player) { return !PlayerSpec(player).builtIn; }) > 0 ||
           graded;
}

std::function<Entrants(const JobControl&)> Lineup::reader() const {
    if (graded && graded->marking().exercise->argument() != towerNimName) {
        throw InputError("The class in Grade is not of Tower Nim. Drop its download here.");
    }
    if (graded && graded->submissions().empty()) {
        throw InputError(graded->isBusy() ? "The class in Grade is still being read."
                                          : "No class is open in Grade.");
    }
    return [texts = players, teams = graded ? graded->submissions() : std::vector<Submission>(),
            marking = graded ? graded->marking()
                             : MarkingScheme(towerNimExercise())](const JobControl& control) {
        Entrants entrants = readEntrants(texts, marking, control);
        const std::vector<Entry> first = teamEntries(teams, marking);
        entrants.entries.insert(entrants.entries.begin(), first.begin(), first.end());
        entrants.labels.insert(0, std::ssize(first), QString());
        return entrants;
    };
}

QString Lineup::command(const TournamentSettings& settings, std::size_t playoffSize) const {
    CommandText line("tournament");
    line.addAll(graded ? graded->arguments() : QStringList());
    for (const QString& player : players) {
        line.add(playerArgument(player));
    }
    return line.addAll(gameFlags(settings)).add("--playoff", playoffSize).toString();
}

} // namespace playbench
