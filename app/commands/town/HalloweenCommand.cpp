#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/town/TownOptions.h"
#include "models/engine/text/Wording.h"
#include "models/engine/town/Roster.h"
#include "models/engine/town/TownFile.h"
#include "rules/text/Text.h"

#include <QFileInfo>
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
        std::vector<Option> all = m_town.options();
        all.insert(all.end(), {{"FILE", Option::Kind::Value, "",
                                "A town file or a roster, in place of a generated town",
                                [this](const std::string& path) { m_file = qString(path); }},
                               jsonOption(m_output.json),
                               csvOption("the final holdings", m_output.csvPath)});
        return all;
    }

    void run() override {
        for (const std::string flag : {"--kids", "--houses", "--mix"}) {
            if (m_file && m_town.given.contains(flag)) {
                throw InputError(flag + " is for a generated town. Leave it out, or the file.");
            }
        }
        m_output.open();
        Simulation start = setUp();
        const auto verdicts = start.verdicts();
        const Seed seed = start.seed();
        const auto job = startTownRun(std::move(start), m_town.settings.rounds);
        await(*job, "rounds");
        report(verdicts->town(), seed, job->snapshot());
    }

private:
    /// As a job, so that Ctrl-C reaches a long file or a slow script.
    Simulation setUp() const {
        const auto job = startTask<std::optional<Simulation>>([this](const JobControl& control) {
            if (!m_file) {
                return setUpTown(m_town.settings);
            }
            const TownFile file = readTownFile(*m_file, {}, heartbeatOf(control));
            if (!file.isRoster && m_output.csvPath &&
                QFileInfo(*m_file) == QFileInfo(qString(*m_output.csvPath))) {
                throw InputError("--csv would replace the town file with a roster, and lose its "
                                 "seed and scripts. Give another file name.");
            }
            const bool seedFromFile = file.seed && !m_town.given.contains("--seed");
            return setUpTown(file.town, seedFromFile ? *file.seed : m_town.settings.seed, control);
        });
        await(*job, "towns set up");
        return *job->snapshot();
    }

    void report(const Town& town, Seed seed, const TownResult& end) {
        const TownSummary& summary = end.summary;
        std::size_t nameWidth = 14;
        for (const Preference& preference : town.preferences()) {
            nameWidth = std::max(nameWidth, preference.name.size());
        }
        const auto padded = [&](std::string_view name) {
            return qString(name).leftJustified(static_cast<qsizetype>(nameWidth));
        };
        QStringList text{QString("%1 and %2, %3, seed %4")
                             .arg(countText(town.kidCount(), "kid"),
                                  countText(town.houseCount(), "house"),
                                  countText(end.counts.rounds, "round"), QString::number(seed)),
                         QString("%1 and %2 led to %3.")
                             .arg(countText(end.counts.visits, "visit"),
                                  countText(end.counts.meetings, "meeting"),
                                  countText(end.counts.swaps, "swap")),
                         QString("%1 ended better off, and %2 worse off.")
                             .arg(countText(summary.betterOff, "kid"), countText(summary.worseOff)),
                         "", padded("Satisfaction") + "   start     end  change"};
        const auto addRow = [&](const std::string& name, TownSummary::Change mean) {
            text << padded(name) +
                        QString::asprintf("%8.3f%8.3f%+8.3f", mean.start, mean.end, mean.change());
        };

        QJsonArray preferences;
        for (std::size_t id = 0; id < summary.byPreference.size(); ++id) {
            if (const auto& mean = summary.byPreference[id]) {
                const std::string& name = town.preferences()[id].name;
                addRow(name, *mean);
                preferences << QJsonObject{{"name", qString(name)},
                                           {"start_satisfaction", mean->start},
                                           {"satisfaction", mean->end}};
            }
        }
        addRow("all kids", summary.satisfaction);
        if (!summary.isExact) {
            text << QString("Satisfaction is estimated from a sample, as there are %1.")
                        .arg(countText(town.baskets().size(), "different basket"));
        }

        m_output.deliver(text,
                         {{"seed", jsonCount(seed)},
                          {"kids", jsonCount(town.kidCount())},
                          {"houses", jsonCount(town.houseCount())},
                          {"rounds", jsonCount(end.counts.rounds)},
                          {"visits", jsonCount(end.counts.visits)},
                          {"meetings", jsonCount(end.counts.meetings)},
                          {"swaps", jsonCount(end.counts.swaps)},
                          {"better_off", jsonCount(summary.betterOff)},
                          {"worse_off", jsonCount(summary.worseOff)},
                          {"start_satisfaction", summary.satisfaction.start},
                          {"satisfaction", summary.satisfaction.end},
                          {"satisfaction_estimated", !summary.isExact},
                          {"preferences", preferences}},
                         [&](OutputFile& file) { writeRoster(file, town, end.holdings); });
    }

    TownOptions m_town;
    std::optional<QString> m_file;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeHalloweenCommand() {
    return std::make_unique<HalloweenCommand>();
}

} // namespace playbench
