#pragma once

#include "models/engine/jobs/Job.h"
#include "models/engine/nim/Contestant.h"
#include "models/engine/nim/Forfeits.h"
#include "rules/nim/Score.h"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace playbench {

inline constexpr Range threadsRange{"The number of threads", 1, 1024};

/// One struct serves the command's flags and the page's fields.
struct GauntletSettings {
    std::array<std::string, 2> players{"perfect", "random"};
    std::uint64_t piles = 5;
    std::uint64_t maxSize = 9;
    std::uint64_t games = 10'000;
    Seed seed = 0;
    std::uint64_t threads = allCores();
    ProgramRules programs = {};
};

/// Left's wins after so many games.
struct TracePoint {
    std::uint64_t games;
    std::uint64_t wins;
};

/// Finds the record of a game that has been played. Safe on any thread.
using GameFinder =
    std::function<std::optional<GameRecord>(std::uint64_t number, const JobControl&)>;

struct GauntletResult {
    std::array<std::string, 2> names;
    Tally tally;
    std::array<Forfeits, 2> forfeits;
    std::vector<TracePoint> trace; ///< spaced for a logarithmic axis, so it stays short
    std::shared_ptr<const GameRecord> recentGame; ///< for spectators
    GameFinder findGame;

    /// Left's exact rate, between built-in players; and perfect's, against a built-in Right.
    std::optional<double> exactRate;
    std::optional<double> bestRate;

    /// Only a gauntlet against `random` earns points.
    bool earnsPoints = false;
    std::optional<int> points() const;

    /// Each side's forfeits, under its name, as Forfeits::report gives them.
    QStringList forfeitReport(std::size_t casesPerReason) const;

    /// Adds the next games, in order.
    void add(const Tally& games);
};

using GauntletJob = Job<GauntletResult>;

/// The result before the first game. It starts no program. Throws InputError for a setting out
/// of range or an unknown player.
GauntletResult emptyResult(const GauntletSettings& settings);

/// Live spectators set the pace, so their job waits for allow(); and they need games to look at.
enum class Spectators { None, Live };

/// Throws InputError likewise. A player that cannot start makes the job fail.
std::unique_ptr<GauntletJob> startGauntlet(const GauntletSettings& settings,
                                           Spectators spectators = Spectators::None);

} // namespace playbench
