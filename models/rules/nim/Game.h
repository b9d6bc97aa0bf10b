#pragma once

#include "rules/nim/Position.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace playbench {

/// Why the side to move lost. Anything but NoMoveLeft is a forfeit.
enum class Ending : std::uint8_t {
    NoMoveLeft,
    IllegalMove,
    Exception,
    Crash,
    Deadline,
    BadOutput,
    GivenUp
};
inline constexpr std::size_t endingCount = 7;

/// Returns words for an ending, such as "illegal move" or "missed deadline".
std::string_view toText(Ending ending);

/// The state of one game of Nim. It is the only class that checks moves, and it never calls a
/// player.
template <typename Piles>
class BasicGame {
public:
    BasicGame() = default;
    BasicGame(Piles tower, Side starter) : m_tower(std::move(tower)), m_mover(starter) {}

    /// Starts again on a freshly drawn tower, without allocating.
    void restart(const auto& builder, Random& random, Side starter) {
        builder.rebuild(m_tower, random);
        m_mover = starter;
        m_ending = Ending::NoMoveLeft;
    }

    const Piles& tower() const { return m_tower; }
    Side mover() const { return m_mover; }
    bool isOver() const { return m_tower.isEmpty() || isForfeited(); }
    bool isForfeited() const { return m_ending != Ending::NoMoveLeft; }

    /// winner() and ending() are meaningful only once the game is over.
    Side winner() const { return otherSide(m_mover); }
    Ending ending() const { return m_ending; }

    /// Takes `take` sticks for the side to move. An illegal move forfeits the game. A finished game
    /// does not change.
    void play(std::int64_t take) {
        if (!isForfeited() && m_tower.tryTake(take)) {
            m_mover = otherSide(m_mover);
        } else {
            forfeit(Ending::IllegalMove);
        }
    }

    /// Ends the game as a loss for the side to move, unless it is already over.
    void forfeit(Ending reason) {
        if (!isOver()) {
            m_ending = reason;
        }
    }

private:
    Piles m_tower;
    Side m_mover = Side::Left;
    Ending m_ending = Ending::NoMoveLeft;
};

/// The record of one game of Nim, with everything needed to replay it.
template <typename Piles>
struct BasicGameRecord {
    /// A game can last 10^15 moves, so only its beginning is kept.
    static constexpr std::size_t maxMovesKept = 100'000;

    std::uint64_t number = 0;
    Piles tower;
    Side starter = Side::Left;
    std::vector<Sticks> moves; ///< the legal moves, as sticks taken
    std::uint64_t moveCount = 0;
    Side winner = Side::Left;
    Ending ending = Ending::NoMoveLeft;
    std::string remark; ///< what went wrong, in a forfeited game

    void begin(std::uint64_t gameNumber, const BasicGame<Piles>& game) {
        *this = {};
        number = gameNumber;
        tower = game.tower();
        starter = game.mover();
    }

    /// Counts a move, and stores it if it is among the first `mostKept`.
    void add(Sticks take, std::size_t mostKept = maxMovesKept) {
        if (++moveCount <= std::min(mostKept, maxMovesKept)) {
            moves.push_back(take);
        }
    }

    void end(const BasicGame<Piles>& game) {
        winner = game.winner();
        ending = game.ending();
    }

    friend bool operator==(const BasicGameRecord&, const BasicGameRecord&) = default;
};

/// Game and GameRecord are for Tower Nim as the exercise has it, on a PureStack.
using Game = BasicGame<TowerNim>;
using GameRecord = BasicGameRecord<TowerNim>;

/// NimGame and NimRecord are for any game that NimRules can describe.
using NimGame = BasicGame<Position>;
using NimRecord = BasicGameRecord<Position>;

} // namespace playbench
