#include "models/engine/town/HistoryWriter.h"

#include "models/engine/formats/Csv.h"
#include "rules/town/analysis/Outcomes.h"

namespace playbench {

std::string columnFor(std::string_view measure, const Preference& preference) {
    std::string column = std::string(measure) + '_' + preference.name;
    std::ranges::replace(column, '-', '_');
    return column;
}

HistoryWriter::HistoryWriter(OutputFile& file, const Simulation& start)
    : m_file(&file), m_satisfaction(start.verdicts(), start.seed()) {
    std::vector<CsvCell> header{"round", "swaps", "satisfaction", "better_off", "worse_off"};
    for (std::size_t id = 0; const Preference& preference : start.town().preferences()) {
        if (start.town().kidsWith(id++) > 0) {
            header.emplace_back(columnFor("satisfaction", preference));
        }
    }
    file.write(csvRow(header));
    writeRow(start, 0);
}

void HistoryWriter::playTo(Simulation& simulation, std::uint64_t round,
                           const Heartbeat& heartbeat) {
    while (simulation.counts().rounds < round) {
        heartbeat();
        const std::uint64_t before = simulation.counts().swaps;
        simulation.finishRound();
        writeRow(simulation, simulation.counts().swaps - before);
    }
}

void HistoryWriter::writeRow(const Simulation& now, std::uint64_t swaps) {
    const Outcomes outcomes = outcomesOf(*now.verdicts(), now.holdings());
    std::vector<CsvCell> row{now.counts().rounds, swaps, m_satisfaction.mean(now.holdings()),
                             outcomes.count(Verdict::Better), outcomes.count(Verdict::Worse)};
    for (const std::optional<double> mean : m_satisfaction.meanByPreference(now.holdings())) {
        if (mean) {
            row.emplace_back(*mean);
        }
    }
    m_file->write(csvRow(row));
}

} // namespace playbench
