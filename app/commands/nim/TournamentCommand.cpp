#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/exercises/nim/ClassEntries.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/files/Csv.h"
#include "models/engine/grading/intake/Download.h"
#include "models/engine/grading/intake/Rows.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/nim/PlayerBuild.h"
#include "models/engine/text/Wording.h"

#include <QJsonArray>

namespace playbench {
namespace {

class TournamentCommand : public Command {
public:
    About about() const override {
        return {"tournament", "Play all against all: any players, or a whole class",
                "playbench tournament perfect leave-one take-all random --seed 1"};
    }

    std::vector<Option> options() override {
        return {wordsOption("PLAYER", playerForms + "; or a class, as for grade", m_players),
                pilesOption(m_settings.piles),
                maxSizeOption(m_settings.maxSize),
                numberOption("--games", "Games for each pair; each tower makes two",
                             pairingGamesRange, m_settings.games),
                seedOption(m_settings.seed),
                pathOption("--marking", "FILE",
                           "Which file to use when a team handed in different versions",
                           m_markingPath),
                threadsOption("Threads to play on", m_settings.threads),
                moveTimeOption(m_settings.programs),
                noSandboxOption(m_settings.programs.confinement),
                jdkOption(),
                jsonOption(m_output.json),
                csvOption("the standings", m_output.csvPath)};
    }

    void run() override {
        const auto reading =
            startTask<std::vector<Entry>>(std::bind_front(&TournamentCommand::entries, this));
        await(*reading, "lists of players");
        m_output.open(m_inputs);
        const auto job = startTournament(reading->snapshot(), m_settings);
        const bool finished = awaitUnlessInterrupted(*job, "players and pairings");
        const TournamentResult result = job->snapshot();
        const auto standings = result.standings();

        QStringList text{QString("%1 on %2, seed %3")
                             .arg(countText(standings.size(), "player"),
                                  towersText(m_settings.piles, m_settings.maxSize),
                                  QString::number(m_settings.seed))};
        QJsonArray rows;
        std::string csv = csvRow({"rank", "name", "wins", "games"});
        for (const auto& [player, rank, tied, wins, games] : standings) {
            const QString name = qString(*result.names[player]);
            text << QString("%1%2 %3 %4 of %5")
                        .arg(countText(rank).rightJustified(4), tied ? "=" : " ",
                             name.leftJustified(30), countText(wins).rightJustified(10),
                             countText(games));
            QJsonArray against;
            for (const auto& other : standings) {
                against << jsonCount(result.wins[player][other.player]);
            }
            rows << QJsonObject{{"name", name},
                                {"rank", jsonCount(rank)},
                                {"wins", jsonCount(wins)},
                                {"games", jsonCount(games)},
                                {"wins_against", against},
                                {"given_up", result.givenUp.contains(player)}};
            csv += csvRow({std::uint64_t{rank}, name.toStdString(), wins, games});
        }
        m_output.remarks = {printable(result.remarks().join('\n'))};
        m_output.remarks.removeAll(QString());
        QJsonArray notPlaying;
        for (const auto& [team, reason] : result.notPlaying) {
            notPlaying << QJsonObject{{"team", team}, {"reason", reason}};
        }
        const QJsonObject json{{"seed", jsonCount(m_settings.seed)},
                               {"standings", rows},
                               {"left_out", jsonCount(result.notPlaying.size())},
                               {"not_playing", notPlaying},
                               {"pairs_not_played", jsonCount(result.pairsLeft())}};
        if (!finished) {
            m_output.deliverPart(text, json,
                                 QString("The standings are not final: %1 did not play.")
                                     .arg(countText(result.pairsLeft(), "pair")));
        }
        m_output.deliver(text, json, [&](OutputFile& file) { file.write(csv); });
    }

private:
    std::vector<Entry> entries(const JobControl& control) {
        m_inputs = {{qString(m_markingPath), "the marking file"}};
        const MarkingScheme marking = m_markingPath.empty()
                                          ? MarkingScheme(towerNimExercise())
                                          : readMarking(qString(m_markingPath), towerNimExercise());
        std::vector<Entry> all;
        for (const std::string& player : m_players) {
            const PlayerSpec spec(player);
            if (isWholeClass(spec)) {
                const Download download = readDownload(spec.path, *marking.exercise, control);
                m_inputs.append({spec.path, "the download", download.passedOver});
                std::ranges::move(classEntries(groupIntoRows(download.people, marking), marking),
                                  std::back_inserter(all));
            } else {
                m_inputs << filesOf(spec);
                all.push_back(entryFor(player));
            }
        }
        return all;
    }

    std::vector<std::string> m_players;
    std::string m_markingPath;
    QList<FileRole> m_inputs;
    TournamentSettings m_settings;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeTournamentCommand() {
    return std::make_unique<TournamentCommand>();
}

} // namespace playbench
