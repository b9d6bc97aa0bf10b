#pragma once

#include "models/jobs/Job.h"
#include "rules/nim/Score.h"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace playbench {

inline constexpr Range threadsRange{"The number of threads", 1, 1024};
inline constexpr Range moveTimeRange{"The time for a move, in milliseconds,", 1, 3'600'000};

/// One struct serves the command's flags and the page's fields.
struct GauntletSettings {
    std::array<std::string, 2> players{"perfect", "random"};
    std::uint64_t piles = 5;
    std::uint64_t maxSize = 9;
    std::uint64_t games = 10'000;
    Seed seed = 0;
    std::uint64_t threads = allCores();
    std::uint64_t moveTime = 1000; ///< milliseconds; built-in players are never timed
};

/// Left's wins after so many games.
struct TracePoint {
    std::uint64_t games;
    std::uint64_t wins;
};

struct GauntletResult {
    std::array<std::string, 2> names;
    Tally tally;
    std::vector<TracePoint> trace; ///< spaced for a logarithmic axis, so it stays short
    std::shared_ptr<const GameRecord> recentGame;

    /// Only a gauntlet against `random` earns points.
    bool earnsPoints = false;
    std::optional<int> points() const;

    /// Adds the next games, in order.
    void add(const Tally& games);
};

/// The result before the first game. Throws InputError, as startGauntlet does.
GauntletResult emptyResult(const GauntletSettings& settings);

using GauntletJob = Job<GauntletResult>;

/// Throws InputError for a setting out of range or an unknown player.
std::unique_ptr<GauntletJob> startGauntlet(const GauntletSettings& settings,
                                           std::uint64_t allowed = unlimited);

/// Finds the record of a game that has been played. Safe on any thread.
using GameFinder = std::function<std::optional<GameRecord>(std::uint64_t number, const Control&)>;

/// Built-in players' games are not stored: the seed plays them again.
GameFinder replayer(const GauntletSettings& settings);

} // namespace playbench
