#pragma once

#include "rules/nim/SearchedQueue.h"

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace playbench {

/// What a player is told when it must move. The tower is never empty.
struct Turn {
    TowerView tower;
    Side side;
    Random& random;

    /// The same piles with their rules. With none, the game is Tower Nim.
    const Position* position = nullptr;

    /// Stands in for the position in a gauntlet's inner loop.
    const SearchedQueue* queue = nullptr;

    Sticks bestTake() const {
        if (queue != nullptr) {
            return queue->bestTake();
        }
        return position != nullptr ? position->bestTake() : playbench::bestTake(tower);
    }
};

inline Turn turnOn(const TowerNim& tower, Side side, Random& random) {
    return {tower.view(), side, random};
}

inline Turn turnOn(const Position& position, Side side, Random& random) {
    return {position.view(), side, random, &position};
}

inline Turn turnOn(const SearchedQueue& queue, Side side, Random& random) {
    return {queue.view(), side, random, nullptr, &queue};
}

/// A player has a name, and answers a turn with the number of sticks to take.
template <typename P>
concept Player = requires(P player, Turn turn) {
    { player.getMove(turn) } -> std::convertible_to<std::int64_t>;
    { player.toString() } -> std::convertible_to<std::string>;
};

/// The exercise's player: a winning move whenever one exists.
struct TowerNimPlayer {
    static Sticks getMove(Turn turn) { return turn.bestTake(); }
    static std::string toString() { return "perfect"; }
};

struct RandomPlayer {
    static Sticks getMove(Turn turn) {
        const auto top = static_cast<std::uint32_t>(turn.tower.peek());
        return static_cast<Sticks>(turn.random.below(top) + 1);
    }
    static std::string toString() { return "random"; }
};

struct TakeAllPlayer {
    static Sticks getMove(Turn turn) { return turn.tower.peek(); }
    static std::string toString() { return "take-all"; }
};

struct TakeOnePlayer {
    static Sticks getMove(Turn /*turn*/) { return 1; }
    static std::string toString() { return "take-one"; }
};

struct LeaveOnePlayer {
    static Sticks getMove(Turn turn) {
        const Sticks top = turn.tower.pop();
        return top == 1 || turn.tower.isEmpty() ? top : top - 1;
    }
    static std::string toString() { return "leave-one"; }
};

/// Random on `percent` of its moves, perfect on the others.
struct NoisyPlayer {
    std::uint32_t percent = 0;

    Sticks getMove(Turn turn) const {
        return turn.random.below(100) < percent ? RandomPlayer::getMove(turn)
                                                : TowerNimPlayer::getMove(turn);
    }
    std::string toString() const { return "noisy-" + std::to_string(percent); }
};

/// A variant and not a base class: a gauntlet picks the two types once, so each move is inlined.
using BuiltInPlayer = std::variant<TowerNimPlayer, RandomPlayer, TakeAllPlayer, TakeOnePlayer,
                                   LeaveOnePlayer, NoisyPlayer>;

/// One of each kind, with noisy-10 standing for its family.
std::vector<BuiltInPlayer> builtInPlayers();

/// Nothing when the name is not a built-in's. Throws InputError for "noisy-200" and the like.
std::optional<BuiltInPlayer> findBuiltInPlayer(std::string_view name);

/// Throws InputError, with a suggestion, for an unknown name.
BuiltInPlayer parseBuiltInPlayer(std::string_view name);

std::string toText(const BuiltInPlayer& player);
Sticks getMove(const BuiltInPlayer& player, Turn turn);

/// Whether some of its moves are random.
bool rollsDice(const BuiltInPlayer& player);

/// Throws InputError if this player needs the best move, and these positions are past the search.
void checkCanPlay(const BuiltInPlayer& player, const PositionFactory& positions);

} // namespace playbench
