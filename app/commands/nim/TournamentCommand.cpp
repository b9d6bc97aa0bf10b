#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/nim/NimCommands.h"
#include "app/commands/nim/NimOptions.h"
#include "models/grading/ClassEntries.h"
#include "models/grading/Download.h"
#include "models/runs/Gauntlet.h"
#include "models/runs/Wording.h"
#include "models/storage/Csv.h"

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
        return {
            wordsOption("PLAYER", playerForms + "; or a class, as for grade", m_players),
            pilesOption(m_settings.piles),
            maxSizeOption(m_settings.maxSize),
            numberOption("--games", "Games for each pair; each tower makes two", pairingGamesRange,
                         m_settings.games),
            seedOption(m_settings.seed),
            pathOption("--marking", "FILE", "Which of a team's rival files to use", m_markingPath),
            threadsOption("Threads to play on", m_settings.threads),
            moveTimeOption(m_settings.programs),
            noSandboxOption(m_settings.programs),
            jsonOption(m_output.json),
            csvOption("the standings", m_output.csvPath)};
    }

    void run() override {
        m_output.open();
        const auto reading =
            startTask<std::vector<Entry>>(std::bind_front(&TournamentCommand::entries, this));
        await(*reading, "lists of players");
        const auto job = startTournament(reading->snapshot(), m_settings);
        await(*job, "players and pairings");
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
        m_output.remarks = result.remarks();
        m_output.deliver(text,
                         {{"seed", jsonCount(m_settings.seed)},
                          {"standings", rows},
                          {"left_out", jsonCount(result.leftOut())}},
                         [&](OutputFile& file) { file.write(csv); });
    }

private:
    std::vector<Entry> entries(const Control& control) const {
        const Marking marking =
            m_markingPath.empty() ? Marking() : readMarking(qString(m_markingPath));
        std::vector<Entry> all;
        for (const std::string& player : m_players) {
            const PlayerSpec spec(player);
            if (spec.kind == PlayerSpec::Kind::Submission && !isOneSubmission(spec.path)) {
                std::ranges::move(
                    classEntries(readDownload(spec.path, control).submissions, marking),
                    std::back_inserter(all));
            } else {
                all.push_back(entryFor(player));
            }
        }
        return all;
    }

    std::vector<std::string> m_players;
    std::string m_markingPath;
    TournamentSettings m_settings;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeTournamentCommand() {
    return std::make_unique<TournamentCommand>();
}

} // namespace playbench
