#pragma once

#include "rules/nim/Game.h"
#include "rules/nim/Players.h"

#include <array>
#include <optional>

/// Why games were won and lost.
namespace playbench {

/// Who wins from here if neither side blunders; of a finished game, who has won. Nothing past the
/// search's limit.
inline std::optional<Side> winnerWithBestPlay(const NimGame& game) {
    if (game.isOver()) {
        return game.winner();
    }
    if (!game.tower().isSolved()) {
        return std::nullopt;
    }
    return game.tower().isWinning() ? game.mover() : otherSide(game.mover());
}

/// What the moves of one game came to.
struct MoveCounts {
    std::array<std::uint64_t, 2> blunders{};
    std::uint64_t moves = 0;

    /// Call it before the move is made.
    void add(auto turn, std::int64_t take) {
        blunders[indexOf(turn.side)] += turn.isBlunder(take) ? 1 : 0;
        ++moves;
    }
};

/// Plays as `player` does, and counts its moves.
template <Player P>
struct CountedPlayer {
    P player;
    MoveCounts* counts;

    std::int64_t getMove(auto turn) {
        const std::int64_t take = player.getMove(turn);
        if constexpr (std::same_as<P, TowerNimPlayer>) {
            ++counts->moves; // its move is the one that others are compared with
        } else {
            counts->add(turn, take);
        }
        return take;
    }
    std::string toString() const { return player.toString(); }
};

/// How a game went for one side. Past the search's limit no blunder is seen, so every game that is
/// played out and lost counts as LostFromTheDeal.
enum class GameKind : std::uint8_t { Won, GivenAway, LostFromTheDeal, Forfeited };
inline constexpr std::array gameKinds{GameKind::Won, GameKind::GivenAway, GameKind::LostFromTheDeal,
                                      GameKind::Forfeited};

/// A side that was ever to move in a won position can lose by play only through a blunder.
inline GameKind kindOf(Side side, Side winner, Ending ending, const MoveCounts& counts) {
    if (side == winner || ending != Ending::NoMoveLeft) {
        return side == winner ? GameKind::Won : GameKind::Forfeited;
    }
    return counts.blunders[indexOf(side)] > 0 ? GameKind::GivenAway : GameKind::LostFromTheDeal;
}

/// A record with the counts of the whole game, also where only its first moves are kept.
struct ReviewedGame : NimRecord {
    MoveCounts counts;

    GameKind kindFor(Side side) const { return kindOf(side, winner, ending, counts); }
};

/// The blunders in a run of games, and how each side's games went.
class Explanation {
public:
    /// Add games, and other explanations, in the order of their numbers.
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
    std::uint64_t games(Side side, GameKind kind) const;

    /// The number of the first game with the fewest moves that this side gave away.
    std::optional<std::uint64_t> shortestGivenAway(Side side) const {
        return m_sides[indexOf(side)].shortest;
    }

    friend bool operator==(const Explanation&, const Explanation&) = default;

private:
    struct SideCounts {
        std::uint64_t blunders = 0;
        std::array<std::uint64_t, gameKinds.size()> losses{};
        std::uint64_t fewestMoves = std::numeric_limits<std::uint64_t>::max();
        std::optional<std::uint64_t> shortest;

        friend bool operator==(const SideCounts&, const SideCounts&) = default;
    };

    std::array<SideCounts, 2> m_sides;
};

} // namespace playbench
