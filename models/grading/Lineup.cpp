#include "models/grading/Lineup.h"

#include "models/engine/exercises/nim/ClassEntries.h"
#include "models/engine/nim/NimCommandText.h"
#include "models/engine/text/CommandText.h"
#include "rules/text/Text.h"

namespace playbench {

std::vector<Entry> Lineup::entries() const {
    std::vector<Entry> all = graded != nullptr
                                 ? classEntries(graded->submissions(), graded->marking())
                                 : std::vector<Entry>();
    for (const QString& player : players) {
        if (const PlayerSpec spec(player.toStdString()); isWholeClass(spec)) {
            throw InputError(inQuotes(spec.name) + " is a whole class. Drop it on the window.");
        }
        all.push_back(entryFor(player.toStdString()));
    }
    entrantsRange.check(all.size());
    return all;
}

QString Lineup::command(const TournamentSettings& settings) const {
    CommandText line("tournament");
    line.addAll(graded != nullptr ? graded->arguments() : QStringList());
    for (const QString& player : players) {
        line.add(playerArgument(player.toStdString()));
    }
    return line.addAll(gameFlags(settings)).toString();
}

} // namespace playbench
