#pragma once

#include "models/engine/files/OutputFile.h"
#include "rules/town/Simulation.h"
#include "rules/town/analysis/Satisfaction.h"

namespace playbench {

/// Returns the CSV column name or JSON key of a measure for one preference: "change_more_fruit".
std::string columnFor(std::string_view measure, const Preference& preference);

/// Plays a town's run and writes a CSV row for each round. The file must outlive the writer.
class HistoryWriter {
public:
    /// Writes the header and the row of round 0.
    HistoryWriter(OutputFile& file, const Simulation& start);

    /// Plays `simulation` to the end of `round`, and writes a row after each round.
    void playTo(Simulation& simulation, std::uint64_t round, const Heartbeat& heartbeat);

private:
    void writeRow(const Simulation& now, std::uint64_t swaps);

    OutputFile* m_file;
    Satisfaction m_satisfaction;
};

} // namespace playbench
