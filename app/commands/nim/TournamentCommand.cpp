#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/exercises/nim/TeamEntries.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/formats/Csv.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/text/Wording.h"
#include "models/engine/tournament/Honours.h"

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
                gameOption(m_settings.programs.game),
                pilesOption(m_settings.piles),
                maxSizeOption(m_settings.maxSize),
                numberOption("--games", "Games for each pair; each position makes two",
                             pairingGamesRange, m_settings.games),
                seedOption(m_settings.seed),
                {"--playoff", Option::Kind::Value, "N",
                 "After the league, a knockout of the best 4 or 8 on harder positions",
                 [this](const QString& text) { m_playoffSize = parsePlayoffSize(text); }},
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
        const auto reading = startTask<Entrants>([this](const JobControl& control) {
            return readEntrants(m_players,
                                m_markingPath.isEmpty()
                                    ? MarkingScheme(towerNimExercise())
                                    : readMarking(m_markingPath, towerNimExercise()),
                                control);
        });
        await(*reading, "lists of players");
        const Entrants entrants = reading->snapshot();
        m_output.open(QList<FileRole>{{m_markingPath, "the marking file"}} + entrants.files);
        const auto job = startTournament(entrants.entries, m_settings);
        const bool finished = awaitUnlessInterrupted(*job, "players and pairings");
        const TournamentResult result = job->snapshot();
        const auto standings = result.standings();

        QStringList text{
            QString("%1 on %2, seed %3")
                .arg(countText(standings.size(), "player"),
                     towersText(m_settings.piles, m_settings.maxSize, *m_settings.programs.game),
                     QString::number(m_settings.seed))};
        QJsonArray rows;
        std::string csv = csvRow({"rank", "name", "wins", "games"});
        for (const auto& [player, rank, tied, wins, games] : standings) {
            const QString name = *result.names[player];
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
            csv += csvRow({std::uint64_t{rank}, name, wins, games});
        }
        m_output.remarks = {printable(result.remarks().join('\n'))};
        m_output.remarks.removeAll(QString());
        QJsonArray notPlaying;
        for (const auto& [entry, absence] : result.notPlaying) {
            notPlaying << QJsonObject{{"team", absence.team}, {"reason", absence.reason}};
        }
        QJsonObject json{{"game", qString(m_settings.programs.game->name)},
                         {"seed", jsonCount(m_settings.seed)},
                         {"standings", rows},
                         {"left_out", jsonCount(result.notPlaying.size())},
                         {"not_playing", notPlaying},
                         {"pairs_not_played", jsonCount(result.pairsLeft())}};
        if (!finished) {
            m_output.deliverInterrupted(text, json,
                                        QString("The standings are not final: %1 did not play.")
                                            .arg(countText(result.pairsLeft(), "pair")));
        }
        if (m_playoffSize > 0) {
            json["playoff"] = addPlayoff(result, text);
        }
        m_output.deliver(text, json, [&](OutputFile& file) { file.write(csv); });
    }

private:
    /// Plays the playoff, appends its report to `text`, and returns the report as JSON.
    QJsonObject addPlayoff(const TournamentResult& league, QStringList& text) const {
        const auto task = startTask<Playoff>([&](const JobControl& control) {
            return playPlayoff(league, m_settings, m_playoffSize, control);
        });
        await(*task, "playoffs");
        const Playoff playoff = task->snapshot();
        const NameOf nameOf = [&](std::size_t entry) { return *league.names[entry]; };
        const auto namesOf = [&](const Playoff::Seat& seat) {
            QJsonArray names;
            std::ranges::transform(seat, std::back_inserter(names), nameOf);
            return names;
        };

        text << ""
             << "The playoff, on " +
                    towersText(playoff.piles, playoff.maxSize, *m_settings.programs.game);
        QJsonArray matches;
        for (const Playoff::Match& match : playoff.matches) {
            if (!match.isBye()) {
                text << "  " + roundText(match.round) + ": " + matchText(match, nameOf);
                matches << QJsonObject{{"round", roundText(match.round).toLower()},
                                       {"first", namesOf(match.seats[0])},
                                       {"second", namesOf(match.seats[1])},
                                       {"first_wins", jsonCount(match.wins()[0])},
                                       {"second_wins", jsonCount(match.wins()[1])},
                                       {"winners", namesOf(match.winners())}};
            }
        }
        text << championText(playoff, nameOf) + '.';
        QJsonArray podium;
        for (std::size_t step = 0; const Playoff::Seat& seat : playoff.podium) {
            const std::size_t place = playoff.placeOf(step++);
            text << countText(place).rightJustified(4) + (seat.size() > 1 ? "= " : "  ") +
                        seatText(seat, nameOf, std::ssize(seat));
            podium << QJsonObject{{"place", jsonCount(place)}, {"names", namesOf(seat)}};
        }
        QJsonArray honours;
        for (const auto& [title, words] : honoursOf(league, nameOf)) {
            text << title + ": " + words + '.';
            honours << QJsonObject{{"title", title}, {"text", words}};
        }
        return {{"piles", jsonCount(playoff.piles)},
                {"max_size", jsonCount(playoff.maxSize)},
                {"matches", matches},
                {"podium", podium},
                {"honours", honours}};
    }

    QStringList m_players;
    QString m_markingPath;
    std::size_t m_playoffSize = 0;
    TournamentSettings m_settings;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeTournamentCommand() {
    return std::make_unique<TournamentCommand>();
}

} // namespace playbench
