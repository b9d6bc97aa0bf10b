#pragma once

#include "models/nim/gauntlet/ReplayModel.h"

#include <QStringList>

namespace playbench {

/// How fast a gauntlet is shown: which games are watched move by move, and how many more may be
/// played as time passes. Speeds are stored by number, so the automatic one comes before 0.
struct GauntletPace {
    static constexpr int automatic = -1;
    static constexpr int flatOut = 6;

    /// From `automatic` to `flatOut`.
    static QStringList speedNames();

    int speed = automatic;
    bool isRace = false; ///< which is told by its chart, and not by its first games

    /// Whether the game after so many is watched to its end before it counts.
    bool watchesMoves(std::uint64_t played) const;

    /// The games need the processor, so the picture must make do with little.
    bool isFlatOut(std::uint64_t played) const;

    /// For a watched game; or else for the highlights, which are shown as the score runs on.
    ReplayPace liveReplay(std::uint64_t played) const;

    /// For a game that the user chose.
    ReplayPace chosenReplay() const;

    /// How many games may have been played, this long after there were `from`.
    std::uint64_t allowed(std::uint64_t from, std::chrono::milliseconds elapsed) const;
};

} // namespace playbench
