#include "app/commands/Console.h"
#include "app/commands/town/TownCommands.h"
#include "models/runs/TownRun.h"
#include "models/runs/Wording.h"
#include "models/storage/Roster.h"
#include "rules/town/Satisfaction.h"

#include <QJsonArray>

namespace playbench {
namespace {

class HalloweenCommand : public Command {
public:
    About about() const override {
        return {"halloween", "Simulate a town of kids who swap baskets of fruit",
                "playbench halloween --kids 1000 --rounds 50 --seed 1 --csv holdings.csv"};
    }

    std::vector<Option> options() override {
        return {numberOption("--kids", "Kids in the town", kidsRange, m_settings.kids),
                {"--houses", Option::Kind::Value, "N", "Houses (default: one for every four kids)",
                 [this](const std::string& text) { m_settings.houses = housesRange.parse(text); }},
                numberOption("--rounds", "Rounds of visits and meetings", roundsRange,
                             m_settings.rounds),
                seedOption(m_settings.seed),
                jsonOption(m_output.json),
                csvOption("the final holdings", m_output.csvPath)};
    }

    void run() override {
        m_output.open();
        const Simulation start = setUpTown(m_settings);
        const auto job = startTownRun(start, m_settings.rounds);
        await(*job, "rounds");
        report(start, job->snapshot());
    }

private:
    void report(const Simulation& start, const TownResult& end) {
        const Town& town = start.town();
        const Satisfaction satisfaction(start.verdicts(), m_settings.seed);
        const double meanBefore = satisfaction.mean(start.holdings());
        const double meanAfter = satisfaction.mean(end.holdings);

        QStringList text{
            QString("%1 and %2, %3, seed %4")
                .arg(countText(town.kidCount(), "kid"), countText(town.houseCount(), "house"),
                     countText(end.counts.rounds, "round"), QString::number(m_settings.seed)),
            QString("%1 and %2 led to %3.")
                .arg(countText(end.counts.visits, "visit"),
                     countText(end.counts.meetings, "meeting"),
                     countText(end.counts.swaps, "swap")),
            "", "Satisfaction     start     end  change"};
        const auto addRow = [&](const std::string& name, double before, double after) {
            text << qString(name).leftJustified(14) +
                        QString::asprintf("%8.3f%8.3f%+8.3f", before, after, after - before);
        };

        QJsonArray preferences;
        const auto before = satisfaction.meanByPreference(start.holdings());
        const auto after = satisfaction.meanByPreference(end.holdings);
        for (std::size_t id = 0; id < after.size(); ++id) {
            if (after[id]) {
                const std::string& name = town.preferences()[id].name;
                addRow(name, *before[id], *after[id]);
                preferences << QJsonObject{{"name", qString(name)},
                                           {"start_satisfaction", *before[id]},
                                           {"satisfaction", *after[id]}};
            }
        }
        addRow("all kids", meanBefore, meanAfter);

        m_output.deliver(text,
                         {{"seed", jsonCount(m_settings.seed)},
                          {"kids", jsonCount(town.kidCount())},
                          {"houses", jsonCount(town.houseCount())},
                          {"rounds", jsonCount(end.counts.rounds)},
                          {"visits", jsonCount(end.counts.visits)},
                          {"meetings", jsonCount(end.counts.meetings)},
                          {"swaps", jsonCount(end.counts.swaps)},
                          {"start_satisfaction", meanBefore},
                          {"satisfaction", meanAfter},
                          {"preferences", preferences}},
                         [&](OutputFile& file) { writeRoster(file, town, end.holdings); });
    }

    TownSettings m_settings;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeHalloweenCommand() {
    return std::make_unique<HalloweenCommand>();
}

} // namespace playbench
