#pragma once

#include "models/engine/files/OutputFile.h"
#include "models/engine/jobs/Job.h"
#include "rules/town/analysis/Outcomes.h"
#include "rules/town/analysis/Satisfaction.h"
#include "rules/town/analysis/Settling.h"

#include <QStringList>

#include <memory>
#include <optional>

namespace playbench {

inline constexpr Range roundsRange{"The number of rounds", 0, 1'000'000'000};

/// The percentage of kids who have each of some preferences.
using Shares = std::vector<PreferenceMix>;

/// Describes a town and how long to run it. The commands and the Town page both use it.
struct TownSettings {
    std::uint64_t kids = 24;
    std::optional<std::uint64_t> houses = std::nullopt; ///< by default one for every four kids
    std::uint64_t rounds = 100;
    Seed seed = 0;
    Shares mix = {}; ///< if empty, kids get the first four built-ins in turn

    /// If not null, the generated town may use this town's scripts, so `mix` can name them.
    std::shared_ptr<const Town> scriptSource = nullptr;

    /// If not null, this town is run in place of a generated one. A non-empty `mix` reassigns its
    /// kids' preferences.
    std::shared_ptr<const Verdicts> own = nullptr;

    /// The absolute path of the file that `own` or `scriptSource` came from, for "Copy as command".
    QString file = {};

    std::uint64_t houseCount() const { return houses.value_or(usualHouseCount(kids)); }
    const std::vector<Preference>& preferences() const;

    /// Returns settings that run `town` itself, with the same rounds, seed and file, and no mix.
    TownSettings withOwnTown(const std::shared_ptr<const Verdicts>& town) const;
};

/// Parses preference shares such as "apples=50,more-fruit=30". Throws InputError.
Shares parseMix(const QString& text,
                std::span<const Preference> preferences = builtInPreferences());

/// Parses shares as parseMix does, but blank text gives no shares.
Shares parseOptionalMix(const QString& text, std::span<const Preference> preferences);

/// Formats `settings.mix` as "apples=50,more-fruit=30".
QString mixText(const TownSettings& settings);

/// Sets up many towns that share their preference scripts. Each script is run once, on every basket
/// that those towns can have, and its verdicts are cached. Thread-safe.
class TownFactory {
public:
    /// Returns the town that `settings` describe, before its first round. Throws InputError.
    Simulation setUp(const TownSettings& settings, const JobControl& control);

private:
    /// Returns a script's verdicts on `baskets`, cut from its cached verdicts on `all`.
    VerdictTable tableFor(const Preference& script, std::span<const Basket> baskets,
                          std::span<const Basket> all, const JobControl& control);

    std::mutex m_mutex;
    std::map<std::string, VerdictTable> m_tables; ///< the key is a script's source
};

/// Returns the town that `settings` describe, before its first round. Its scripts are run on its
/// own baskets only. Throws InputError.
Simulation setUpTown(const TownSettings& settings, const JobControl& control = {});

/// Runs the scripts of `town`, and returns its simulation before the first round. Throws
/// InputError.
Simulation setUpTown(std::shared_ptr<const Town> town, Seed seed, const JobControl& control);

/// Returns `settings` with the scripts of the town file at `path` available. Throws InputError.
TownSettings withScriptsOf(const QString& path, TownSettings settings, const JobControl& control);

/// Returns `settings` changed to run the town in the file at `path`, with that file's seed unless
/// `keepSeed` is true. Throws InputError.
TownSettings withTownOf(const QString& path, TownSettings settings, bool keepSeed,
                        const JobControl& control);

/// The statistics of a town's finished run.
struct TownSummary {
    /// The kids' mean satisfaction at the start and at the end of the run.
    struct Change {
        double start = 0;
        double end = 0;

        double change() const { return end - start; }
    };

    TownCounts counts = {};
    bool isExact = true; ///< false if satisfaction is estimated from a sample
    Change satisfaction = {};
    std::vector<std::optional<Change>> byPreference = {}; ///< nullopt if no kid has it
    std::uint64_t betterOff = 0;
    std::uint64_t worseOff = 0;
    std::vector<Outcomes::Tally> outcomes = {};                ///< by preference
    std::optional<std::uint64_t> settledRound = std::nullopt;  ///< never known unless isExact
    std::optional<std::uint64_t> bestBetterOff = std::nullopt; ///< only in a sweep that asks for it
};

/// Plays `simulation` from round 0 to the end of `rounds`, and returns the run's statistics.
TownSummary playAndSummarise(Simulation simulation, std::uint64_t rounds,
                             const JobControl& control);

/// Returns "Settled in round 4", "Not settled after 100 rounds", or why that is not known.
QString settlingText(const TownSummary& summary);

/// The progress of a TownJob and, once it ends, its result.
struct TownResult {
    TownCounts counts;

    /// `holdings` and `summary` are empty until the last round is over.
    Holdings holdings;
    TownSummary summary;
};

using TownJob = Job<TownResult>;

/// Starts a background job that plays `start` from round 0 to `end`. If `history` is not null, it
/// gets a CSV row for each whole round.
std::unique_ptr<TownJob> startTownRun(Simulation start, TownMoment end,
                                      std::shared_ptr<OutputFile> history = nullptr);

/// Returns the `halloween` command line for these settings. Throws InputError if they need a town
/// that is not saved in a file.
QString commandFor(const TownSettings& settings);

/// Returns the --preferences and --mix arguments for these settings. Throws InputError if they need
/// a town that is not saved in a file.
QStringList mixFlags(const TownSettings& settings);

} // namespace playbench
