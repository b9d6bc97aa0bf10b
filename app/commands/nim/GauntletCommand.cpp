#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/formats/Csv.h"
#include "models/engine/nim/gauntlet/ExplanationText.h"
#include "models/engine/nim/gauntlet/Gauntlet.h"
#include "models/engine/nim/players/PlayerBuild.h"
#include "models/engine/text/Wording.h"

#include <QJsonArray>

namespace playbench {
namespace {

class GauntletCommand : public Command {
public:
    About about() const override {
        return {"gauntlet", "Referee many games of Nim between two players",
                "playbench gauntlet --left take-all --piles 30 --max-size 2 --seed 1"};
    }

    std::vector<Option> options() override {
        return {textOption("--left", "PLAYER", playerForms, m_settings.players[0]),
                textOption("--right", "PLAYER", "Left's opponent", m_settings.players[1]),
                gameOption(m_settings.programs.game),
                pilesOption(m_settings.piles),
                maxSizeOption(m_settings.maxSize),
                numberOption("--games", "Games to play", gamesRange, m_settings.games),
                seedOption(m_settings.seed),
                switchOption("--explain", "Count the blunders, and say why games were lost",
                             m_settings.explain),
                threadsOption("Threads to play on", m_settings.threads),
                moveTimeOption(m_settings.programs),
                noSandboxOption(m_settings.programs.confinement),
                jdkOption(),
                jsonOption(m_output.json),
                csvOption("the result", m_output.csvPath)};
    }

    void run() override {
        m_output.open(filesOf(PlayerSpec(m_settings.players[0])) +
                      filesOf(PlayerSpec(m_settings.players[1])));
        const auto job = startGauntlet(m_settings);
        await(*job, "games");
        m_result = job->snapshot();
        m_output.remarks = m_result.forfeitReport(1);
        m_output.deliver(text(), json(), [this](OutputFile& file) { writeCsv(file); });
    }

private:
    const Tally& tally() const { return m_result.tally; }
    Interval interval() const { return wilsonInterval(tally().wins(Side::Left), tally().games()); }

    QStringList text() const {
        QStringList lines{
            QString("%1 on %2, seed %3")
                .arg(countText(tally().games(), "game"),
                     towersText(m_settings.piles, m_settings.maxSize, *m_settings.programs.game),
                     QString::number(m_settings.seed))};
        for (const Side side : {Side::Left, Side::Right}) {
            lines << QString("  %1 %2: %3, %4")
                         .arg(sideText(side).leftJustified(5), m_result.names.at(indexOf(side)),
                              countText(tally().wins(side), "win"),
                              countText(tally().forfeits(side), "forfeit"));
        }
        lines << "Left wins " + rateText(tally().wins(Side::Left), tally().games()) +
                     (m_result.points() ? ", " + countText(*m_result.points(), "point") : "") + ".";
        if (m_result.bestRate) {
            lines.back() +=
                " The best possible here is " + percentText(*m_result.bestRate, 2) + ".";
        }
        return m_settings.explain ? lines + explanationText() : lines;
    }

    QStringList explanationText() const {
        QStringList lines;
        for (const Side side : {Side::Left, Side::Right}) {
            lines << QString("%1 made %2, and had %3.")
                         .arg(sideText(side),
                              countText(m_result.explanation.blunders(side), "blunder"),
                              lossesText(m_result.explanation, side));
        }
        return lines << "A blunder is a move that gives away a sure win. A game is lost from the "
                        "deal when the loser never had one.";
    }

    /// Returns the counts that --explain adds, each with its JSON and CSV key. Empty without
    /// --explain.
    std::vector<std::pair<QString, std::uint64_t>> explainedCounts(Side side) const {
        const Explanation& explanation = m_result.explanation;
        if (!m_settings.explain) {
            return {};
        }
        return {{"blunders", explanation.blunders(side)},
                {"given_away", explanation.games(side, GameKind::GivenAway)},
                {"lost_from_the_deal", explanation.games(side, GameKind::LostFromTheDeal)}};
    }

    QJsonObject json(Side side) const {
        QJsonObject object{{"name", m_result.names.at(indexOf(side))},
                           {"wins", jsonCount(tally().wins(side))},
                           {"forfeits", jsonCount(tally().forfeits(side))}};
        for (const auto& [key, count] : explainedCounts(side)) {
            object[key] = jsonCount(count);
        }
        return m_result.forfeits.at(indexOf(side)).addTo(object);
    }

    QJsonObject json() const {
        return {{"seed", jsonCount(m_settings.seed)},
                {"game", qString(m_settings.programs.game->name)},
                {"games", jsonCount(tally().games())},
                {"piles", jsonCount(m_settings.piles)},
                {"max_size", jsonCount(m_settings.maxSize)},
                {"left", json(Side::Left)},
                {"right", json(Side::Right)},
                {"win_rate", tally().winRate()},
                {"interval", QJsonArray{interval().low, interval().high}},
                {"points", m_result.points() ? QJsonValue(*m_result.points()) : QJsonValue()}};
    }

    void writeCsv(OutputFile& file) const {
        std::vector<CsvCell> header{"left",          "right",          "piles",     "max_size",
                                    "games",         "seed",           "left_wins", "right_wins",
                                    "left_forfeits", "right_forfeits", "win_rate",  "low",
                                    "high",          "points"};
        std::vector<CsvCell> row{m_result.names[0],
                                 m_result.names[1],
                                 m_settings.piles,
                                 m_settings.maxSize,
                                 tally().games(),
                                 m_settings.seed,
                                 tally().wins(Side::Left),
                                 tally().wins(Side::Right),
                                 tally().forfeits(Side::Left),
                                 tally().forfeits(Side::Right),
                                 tally().winRate(),
                                 interval().low,
                                 interval().high,
                                 m_result.points() ? QString::number(*m_result.points()) : ""};
        for (const Side side : {Side::Left, Side::Right}) {
            for (const auto& [key, count] : explainedCounts(side)) {
                header.emplace_back((side == Side::Left ? "left_" : "right_") + key);
                row.emplace_back(count);
            }
        }
        file.write(csvRow(header));
        file.write(csvRow(row));
    }

    GauntletSettings m_settings;
    GauntletResult m_result;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeGauntletCommand() {
    return std::make_unique<GauntletCommand>();
}

} // namespace playbench
