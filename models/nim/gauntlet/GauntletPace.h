#pragma once

#include "models/nim/gauntlet/ReplayModel.h"

#include <QStringList>

namespace playbench {

/// Decides how fast a gauntlet is shown: which games are watched move by move, and how many may be
/// played as time passes. Speeds are saved by number, which is why `automatic` is -1.
struct GauntletPace {
    static constexpr int automatic = -1;
    /// The top speed, at which the games are played as fast as possible.
    static constexpr int flatOut = 6;

    /// Returns the label of each speed, from `automatic` to `flatOut`.
    static QStringList speedNames();

    int speed = automatic;
    bool isRace = false; ///< In a race, the automatic speed watches no opening games.

    /// Returns whether the next game, after `played` games, is watched to its end before it counts.
    bool watchesMoves(std::uint64_t played) const;

    /// Returns whether the games run at full speed, so that views should use little CPU time.
    bool isFlatOut(std::uint64_t played) const;

    /// Returns the replay timing for a running gauntlet: for a watched game, or else for the sample
    /// games that are shown while the score runs on.
    ReplayPace liveReplay(std::uint64_t played) const;

    /// Returns the replay timing for a game that the user chose.
    ReplayPace chosenReplay() const;

    /// Returns the total number of games allowed at `elapsed` after `from` games had been played.
    std::uint64_t allowed(std::uint64_t from, std::chrono::milliseconds elapsed) const;
};

} // namespace playbench
