#pragma once

#include "models/engine/jobs/Job.h"
#include "models/engine/nim/Forfeits.h"
#include "models/engine/nim/gauntlet/GameArchive.h"
#include "models/engine/nim/players/Contestant.h"
#include "rules/nim/Score.h"

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace playbench {

inline constexpr Range threadsRange{"The number of threads", 1, 1024};

/// The settings of a gauntlet, which is many games of Nim between the same two players.
struct GauntletSettings {
    std::array<QString, 2> players{"perfect", "random"};
    std::uint64_t piles = 5;
    std::uint64_t maxSize = 9;
    std::uint64_t games = 10'000;
    Seed seed = 0;
    std::uint64_t threads = allCores();
    PlayerOptions programs = {};
    bool explain = false; ///< count blunders, and work out why each game was lost

    /// Returns the factory that draws the starting positions. Throws InputError for a size out of
    /// range.
    PositionFactory positions() const { return {piles, maxSize, *programs.game}; }
};

/// One point on the win-rate chart: how many of the first `games` games Left won.
struct TracePoint {
    std::uint64_t games;
    std::uint64_t wins;
};

/// Returns the game with this number if it can be replayed, or else the nearest that can, or
/// nullopt. Any thread may call it.
using GameFinder = std::function<std::optional<ReviewedGame>(std::uint64_t number, SearchDirection,
                                                             const JobControl&)>;

/// The results so far of many games between two players, Left and Right.
struct GauntletResult {
    std::array<QString, 2> names;
    std::array<std::optional<BuiltInPlayer>, 2> builtIns;
    Tally tally;
    std::array<Forfeits, 2> forfeits;
    std::vector<TracePoint> trace; ///< the win-rate chart, spaced logarithmically to stay short

    /// `explanation` and `firstKinds` are filled only if GauntletSettings::explain is set, or there
    /// are spectators.
    Explanation explanation;
    /// How each of the first games went for Left, up to firstGamesKept.
    std::vector<GameKind> firstKinds;

    std::shared_ptr<const ReviewedGame> recentGame; ///< a recent game to show to spectators
    GameFinder findGame;

    /// Left's exact win rate, if both players are built in and it is quick to compute.
    std::optional<double> exactRate;

    /// The perfect player's exact win rate against a built-in Right, in Tower Nim only.
    std::optional<double> bestRate;

    /// False if the positions are too many to solve, so that blunders cannot be detected.
    bool isSolved = true;

    /// Only a gauntlet of Tower Nim against `random` earns points.
    bool earnsPoints = false;
    /// Returns the marks that Left's win rate earns, or nullopt if these games do not count.
    std::optional<int> points() const;

    /// The points for Left's exact win rate against `random`, if Left is a built-in player.
    std::optional<int> exactPoints;

    /// Returns Forfeits::report for each side that has anything to report, under the player's name.
    QStringList forfeitReport(std::size_t casesPerReason, std::uint64_t firstGame = 0) const;

    /// Adds the next games to `tally` and `trace`. Call this in the order of the games.
    void add(const Tally& games);
};

using GauntletJob = Job<GauntletResult>;

/// Returns the result before any game is played, without starting a program. Throws InputError for
/// a setting out of range or an unknown player.
GauntletResult emptyResult(const GauntletSettings& settings);

/// Builds a result from games that have already been played, numbered from 0.
GauntletResult resultOf(std::shared_ptr<const std::vector<ReviewedGame>> games);

/// Says whether a page shows a gauntlet as it runs. With Live, the job waits for allow(), so that
/// the page sets the pace, and it records games to show.
enum class Spectators { None, Live };

/// Starts a gauntlet in the background. Throws InputError for a setting out of range or an unknown
/// player. The job fails if a player cannot start.
std::unique_ptr<GauntletJob> startGauntlet(const GauntletSettings& settings,
                                           Spectators spectators = Spectators::None);

} // namespace playbench
