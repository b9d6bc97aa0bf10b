#pragma once

#include "rules/nim/TowerNim.h"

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

/// "illegal move", "missed deadline" and so on.
std::string_view toText(Ending ending);

/// A game is a value that waits for a move. It alone checks moves, and it never calls a player.
class Game {
public:
    Game() = default;
    Game(TowerNim tower, Side starter) : m_tower(std::move(tower)), m_mover(starter) {}

    /// Starts again on a freshly drawn tower, without allocating.
    void restart(const PositionBuilder& builder, Random& random, Side starter) {
        builder.rebuild(m_tower, random);
        m_mover = starter;
        m_ending = Ending::NoMoveLeft;
    }

    const TowerNim& tower() const { return m_tower; }
    Side mover() const { return m_mover; }
    bool isOver() const { return m_tower.isEmpty() || isForfeited(); }
    bool isForfeited() const { return m_ending != Ending::NoMoveLeft; }

    /// These two have a meaning once the game is over.
    Side winner() const { return otherSide(m_mover); }
    Ending ending() const { return m_ending; }

    /// An illegal move forfeits the game. Once the game is over, nothing changes it.
    void play(std::int64_t take) {
        if (!isForfeited() && m_tower.tryTake(take)) {
            m_mover = otherSide(m_mover);
        } else {
            forfeit(Ending::IllegalMove);
        }
    }

    void forfeit(Ending reason) {
        if (!isOver()) {
            m_ending = reason;
        }
    }

private:
    TowerNim m_tower;
    Side m_mover = Side::Left;
    Ending m_ending = Ending::NoMoveLeft;
};

/// All that a replay needs.
struct GameRecord {
    /// A game can last 10^15 moves, so only its beginning is kept.
    static constexpr std::size_t maxMovesKept = 100'000;

    std::uint64_t number = 0;
    TowerNim tower;
    Side starter = Side::Left;
    std::vector<Sticks> moves; ///< the legal ones
    std::uint64_t moveCount = 0;
    Side winner = Side::Left;
    Ending ending = Ending::NoMoveLeft;
    std::string remark; ///< what went wrong, in a forfeited game

    void begin(std::uint64_t gameNumber, const Game& game);
    void add(Sticks take, std::size_t mostKept = maxMovesKept);
    void end(const Game& game);

    friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

} // namespace playbench
