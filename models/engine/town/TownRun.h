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

using Shares = std::vector<PreferenceMix>;

/// One struct serves the command's flags and the page's fields.
struct TownSettings {
    std::uint64_t kids = 24;
    std::optional<std::uint64_t> houses = std::nullopt; ///< by default one for every four kids
    std::uint64_t rounds = 100;
    Seed seed = 0;
    Shares mix = {}; ///< by default the four in turn

    /// A town whose scripts the generated town borrows, so that the mix can name them.
    std::shared_ptr<const Town> lender = nullptr;

    /// That very town, in place of a generated one. A mix deals its kids' preferences anew.
    std::shared_ptr<const Verdicts> own = nullptr;

    /// The whole path of the file that either came from, for "Copy as command".
    QString file = {};

    std::uint64_t houseCount() const { return houses.value_or(usualHouseCount(kids)); }
    const std::vector<Preference>& preferences() const;
    TownSettings withOwnTown(const std::shared_ptr<const Verdicts>& town) const;
};

/// Reads "apples=50,more-fruit=30", and writes it. Reading throws InputError.
Shares parseMix(const QString& text,
                std::span<const Preference> preferences = builtInPreferences());
QString mixText(const TownSettings& settings);

/// As parseMix, for a field that may be left blank.
Shares parseShares(const QString& text, std::span<const Preference> preferences);

/// Sets up towns that share their scripts. Each script is run once, on every basket that
/// those towns can have. Safe on any thread.
class TownMaker {
public:
    /// The town of these settings, before its first round. Throws InputError.
    Simulation setUp(const TownSettings& settings, const JobControl& control);

private:
    VerdictTable tableFor(const Preference& script, std::span<const Basket> baskets,
                          std::span<const Basket> all, const JobControl& control);

    std::mutex m_mutex;
    std::map<std::string, VerdictTable> m_tables; ///< by script
};

/// The same for one town, whose scripts are asked only about its own baskets.
Simulation setUpTown(const TownSettings& settings, const JobControl& control = {});

/// A town of the user's own, with its scripts run. Throws InputError.
Simulation setUpTown(std::shared_ptr<const Town> town, Seed seed, const JobControl& control);

/// Both read a file into the settings, and throw InputError. The first takes only its scripts.
/// The second takes that very town, and its seed unless told to keep the present one.
TownSettings withScriptsOf(const QString& path, TownSettings settings, const JobControl& control);
TownSettings withTownOf(const QString& path, TownSettings settings, bool keepSeed,
                        const JobControl& control);

/// How a run came out.
struct TownSummary {
    struct Change {
        double start = 0;
        double end = 0;

        double change() const { return end - start; }
    };

    TownCounts counts = {};
    bool isExact = true; ///< see Satisfaction
    Change satisfaction = {};
    std::vector<std::optional<Change>> byPreference = {}; ///< nothing for one that no kid has
    std::uint64_t betterOff = 0;
    std::uint64_t worseOff = 0;
    std::vector<Outcomes::Tally> outcomes = {};                ///< by preference
    std::optional<std::uint64_t> settledRound = std::nullopt;  ///< never known unless isExact
    std::optional<std::uint64_t> bestBetterOff = std::nullopt; ///< only in a sweep that asks for it
};

/// Plays on from round 0 to the end of `rounds`.
TownSummary playAndSummarise(Simulation simulation, std::uint64_t rounds,
                             const JobControl& control);

/// "Settled in round 4", "Not settled after 100 rounds", or why that is not known.
QString settlingText(const TownSummary& summary);

struct TownResult {
    TownCounts counts;

    /// Both are filled in when the last round is over.
    Holdings holdings;
    TownSummary summary;
};

using TownJob = Job<TownResult>;

/// Plays on from `start`, which is at round 0, to `end`. Any `history` gets a row for each whole
/// round.
std::unique_ptr<TownJob> startTownRun(Simulation start, TownMoment end,
                                      std::shared_ptr<OutputFile> history = nullptr);

/// For "Copy as command". A town file or a roster is given by its whole path.
QString commandFor(const TownSettings& settings);
QStringList mixFlags(const TownSettings& settings);

} // namespace playbench
