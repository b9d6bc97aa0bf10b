#pragma once

#include "models/engine/files/OutputFile.h"
#include "rules/town/analysis/Satisfaction.h"
#include "rules/town/Simulation.h"

namespace playbench {

/// A preference's column in a CSV file, or its key in JSON: "change_more_fruit".
std::string columnFor(std::string_view measure, const Preference& preference);

/// A run as CSV, with a row for each round. The file must outlive it.
class HistoryWriter {
public:
    /// Writes the header and the row of round 0.
    HistoryWriter(OutputFile& file, const Simulation& start);

    /// Plays on to the end of `round`.
    void playTo(Simulation& simulation, std::uint64_t round, const Heartbeat& heartbeat);

private:
    void writeRow(const Simulation& now, std::uint64_t swaps);

    OutputFile* m_file;
    Satisfaction m_satisfaction;
};

} // namespace playbench
