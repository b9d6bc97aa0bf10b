#pragma once

#include "models/engine/jobs/Job.h"
#include "rules/town/Satisfaction.h"
#include "rules/town/Simulation.h"

#include <QString>

#include <memory>
#include <optional>

namespace playbench {

inline constexpr Range roundsRange{"The number of rounds", 0, 1'000'000'000};

/// One struct serves the command's flags and the page's fields.
struct TownSettings {
    std::uint64_t kids = 24;
    std::optional<std::uint64_t> houses = std::nullopt; ///< by default one for every four kids
    std::uint64_t rounds = 100;
    Seed seed = 0;
    std::optional<PreferenceMix> mix = std::nullopt; ///< by default the four in turn

    std::uint64_t houseCount() const { return houses.value_or(usualHouseCount(kids)); }
};

/// Reads "apples=50", and writes it. Reading throws InputError.
PreferenceMix parseMix(std::string_view text);
std::string mixText(PreferenceMix mix);

/// The town of these settings, before its first round. Throws InputError.
Simulation setUpTown(const TownSettings& settings);

/// A town of the user's own, with its scripts run. Throws InputError.
Simulation setUpTown(std::shared_ptr<const Town> town, Seed seed, const JobControl& control);

/// How a run came out.
struct TownSummary {
    struct Change {
        double start = 0;
        double end = 0;

        double change() const { return end - start; }
    };

    TownCounts counts;
    bool isExact = true; ///< see Satisfaction
    Change satisfaction;
    std::vector<std::optional<Change>> byPreference; ///< nothing for one that no kid has
    std::uint64_t betterOff = 0;
    std::uint64_t worseOff = 0;
};

TownSummary summarise(const Simulation& end);

struct TownResult {
    TownCounts counts;

    /// Both are filled in when the last round is over.
    Holdings holdings;
    TownSummary summary;
};

using TownJob = Job<TownResult>;

/// Plays `rounds` rounds on from `start`.
std::unique_ptr<TownJob> startTownRun(Simulation start, std::uint64_t rounds);

/// For "Copy as command". A town file or a roster is given by its whole path.
QString commandFor(const TownSettings& settings);
QString townFileCommand(const QString& path, std::uint64_t rounds, std::uint64_t seed);

} // namespace playbench
