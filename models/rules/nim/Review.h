#pragma once

#include "rules/nim/Game.h"
#include "rules/nim/Players.h"

#include <array>
#include <optional>

/// These types work out why games of Nim were won and lost.
namespace playbench {

/// Returns who wins if neither side blunders, or who has won a finished game. Returns nullopt if
/// the position is too large to solve.
inline std::optional<Side> winnerWithBestPlay(const NimGame& game) {
    if (game.isOver()) {
        return game.winner();
    }
    if (!game.tower().isSolved()) {
        return std::nullopt;
    }
    return game.tower().isWinning() ? game.mover() : otherSide(game.mover());
}

/// Counts the moves of one game, and each side's blunders: moves that throw away a forced win.
struct MoveCounts {
    std::array<std::uint64_t, 2> blunders{};
    std::uint64_t moves = 0;

    /// Counts one move. Call this before the move is made.
    void add(auto turn, std::int64_t take) {
        blunders[indexOf(turn.side)] += turn.isBlunder(take) ? 1 : 0;
        ++moves;
    }
};

/// Wraps a player, and adds its moves and blunders to `counts`.
template <Player P>
struct CountedPlayer {
    P player;
    MoveCounts* counts;

    std::int64_t getMove(auto turn) {
        const std::int64_t take = player.getMove(turn);
        if constexpr (std::same_as<P, TowerNimPlayer>) {
            ++counts->moves; // the perfect player never blunders
        } else {
            counts->add(turn, take);
        }
        return take;
    }
    std::string toString() const { return player.toString(); }
};

/// How a game went for one side. GivenAway is a loss after a blunder, and LostFromTheDeal is a loss
/// without one. No blunder is detected in positions that are too large to solve.
enum class GameKind : std::uint8_t { Won, GivenAway, LostFromTheDeal, Forfeited };
inline constexpr std::array gameKinds{GameKind::Won, GameKind::GivenAway, GameKind::LostFromTheDeal,
                                      GameKind::Forfeited};

/// Returns how a game went for `side`. A side that was ever to move in a won position can lose by
/// play only through a blunder.
inline GameKind kindOf(Side side, Side winner, Ending ending, const MoveCounts& counts) {
    if (side == winner || ending != Ending::NoMoveLeft) {
        return side == winner ? GameKind::Won : GameKind::Forfeited;
    }
    return counts.blunders[indexOf(side)] > 0 ? GameKind::GivenAway : GameKind::LostFromTheDeal;
}

/// A game's record with its counts of moves and blunders. The counts cover the whole game, even if
/// only its first moves are kept.
struct ReviewedGame : NimRecord {
    MoveCounts counts;

    GameKind kindFor(Side side) const { return kindOf(side, winner, ending, counts); }
};

/// Totals each side's blunders, and its losses of each GameKind, over a run of games.
class Explanation {
public:
    /// Adds one game. Add games, and other explanations, in the order of their numbers.
    void add(std::uint64_t number, Side winner, Ending ending, const MoveCounts& counts) {
        const Side loser = otherSide(winner);
        const GameKind loss = kindOf(loser, winner, ending, counts);
        SideCounts& lost = m_sides[indexOf(loser)];
        ++lost.losses[static_cast<std::size_t>(loss)];
        m_sides[0].blunders += counts.blunders[0];
        m_sides[1].blunders += counts.blunders[1];
        if (counts.moves < lost.fewestMoves && loss == GameKind::GivenAway) {
            lost.fewestMoves = counts.moves;
            lost.shortest = number;
        }
    }
    Explanation& operator+=(const Explanation& later);

    std::uint64_t blunders(Side side) const { return m_sides[indexOf(side)].blunders; }
    /// Returns how many games ended in this way for `side`.
    std::uint64_t games(Side side, GameKind kind) const;

    /// Returns the number of the shortest game that this side lost by a blunder, or nullopt. The
    /// earliest game wins a tie.
    std::optional<std::uint64_t> shortestGivenAway(Side side) const {
        return m_sides[indexOf(side)].shortest;
    }

    friend bool operator==(const Explanation&, const Explanation&) = default;

private:
    struct SideCounts {
        std::uint64_t blunders = 0;
        std::array<std::uint64_t, gameKinds.size()> losses{};
        std::uint64_t fewestMoves = std::numeric_limits<std::uint64_t>::max();
        std::optional<std::uint64_t> shortest; ///< which game had those fewest moves

        friend bool operator==(const SideCounts&, const SideCounts&) = default;
    };

    std::array<SideCounts, 2> m_sides;
};

} // namespace playbench
