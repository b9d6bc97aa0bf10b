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

/// One struct serves the command's flags and the page's fields.
struct GauntletSettings {
    std::array<QString, 2> players{"perfect", "random"};
    std::uint64_t piles = 5;
    std::uint64_t maxSize = 9;
    std::uint64_t games = 10'000;
    Seed seed = 0;
    std::uint64_t threads = allCores();
    ProgramRules programs = {};
    bool explain = false;

    /// Throws InputError for a size out of range.
    PositionFactory positions() const { return {piles, maxSize, *programs.game}; }
};

/// Left's wins after so many games.
struct TracePoint {
    std::uint64_t games;
    std::uint64_t wins;
};

/// Finds this game if it can be replayed, or else the nearest that can. Safe on any thread.
using GameFinder =
    std::function<std::optional<ReviewedGame>(std::uint64_t number, Towards, const JobControl&)>;

struct GauntletResult {
    std::array<QString, 2> names;
    std::array<std::optional<BuiltInPlayer>, 2> builtIns;
    Tally tally;
    std::array<Forfeits, 2> forfeits;
    std::vector<TracePoint> trace; ///< spaced for a logarithmic axis, so it stays short

    /// These two are filled when the settings ask for an explanation, or there are spectators.
    Explanation explanation;
    std::vector<GameKind> firstKinds; ///< for Left, of up to firstGamesKept games

    std::shared_ptr<const ReviewedGame> recentGame; ///< for spectators
    GameFinder findGame;

    /// Left's exact rate, between built-in players; and perfect's, against a built-in Right.
    std::optional<double> exactRate;
    std::optional<double> bestRate;

    /// False past the search's limit, where nobody knows what is a blunder.
    bool isSolved = true;

    /// Only a gauntlet of Tower Nim against `random` earns points.
    bool earnsPoints = false;
    std::optional<int> points() const;

    /// Left's points by its exact rate against `random`, where it is a built-in player.
    std::optional<int> exactPoints;

    /// Each side's forfeits, under its name, as Forfeits::report gives them.
    QStringList forfeitReport(std::size_t casesPerReason, std::uint64_t firstGame = 0) const;

    /// Adds the next games, in order.
    void add(const Tally& games);
};

using GauntletJob = Job<GauntletResult>;

/// The result before the first game. It starts no program. Throws InputError for a setting out
/// of range or an unknown player.
GauntletResult emptyResult(const GauntletSettings& settings);

/// The result of games that have been played already, numbered from 0.
GauntletResult resultOf(std::shared_ptr<const std::vector<ReviewedGame>> games);

/// Live spectators set the pace, so their job waits for allow(); and they need games to look at.
enum class Spectators { None, Live };

/// Throws InputError likewise. A player that cannot start makes the job fail.
std::unique_ptr<GauntletJob> startGauntlet(const GauntletSettings& settings,
                                           Spectators spectators = Spectators::None);

} // namespace playbench
