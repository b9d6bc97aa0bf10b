#pragma once

#include "rules/nim/PackedQueue.h"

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

    /// The same piles as `tower`, with their game's rules. Null means that the game is Tower Nim.
    const Position* position = nullptr;

    Sticks bestTake() const {
        return position != nullptr ? position->bestTake() : playbench::bestTake(tower);
    }

    /// Returns whether taking `take` is legal and turns a won position into a lost one.
    bool isBlunder(std::int64_t take) const {
        return position != nullptr ? position->isBlunder(take) : playbench::isBlunder(tower, take);
    }
};

/// What a player is told when it must move on a PackedQueue. A built-in player's getMove is a
/// template, to accept both this and Turn.
struct PackedTurn {
    PackedQueue tower;
    Side side;
    Random& random;

    Sticks bestTake() const { return tower.bestTake(); }
    bool isBlunder(std::int64_t take) const { return tower.isBlunder(take); }
};

/// The three turnOn functions return what a player is told when it must move on these piles.
inline Turn turnOn(const TowerNim& tower, Side side, Random& random) {
    return {tower.view(), side, random};
}

inline Turn turnOn(const Position& position, Side side, Random& random) {
    return {position.view(), side, random, &position};
}

inline PackedTurn turnOn(const PackedQueue& queue, Side side, Random& random) {
    return {queue, side, random};
}

/// A player has a name, and answers a turn with the number of sticks to take.
template <typename P>
concept Player = requires(P player, Turn turn) {
    { player.getMove(turn) } -> std::convertible_to<std::int64_t>;
    { player.toString() } -> std::convertible_to<std::string>;
};

/// The perfect player of the exercise, which makes a winning move whenever one exists.
struct TowerNimPlayer {
    template <typename AnyTurn = Turn>
    static Sticks getMove(AnyTurn turn) {
        return turn.bestTake();
    }
    static std::string toString() { return "perfect"; }
};

/// Takes a uniformly random number of sticks from the top pile.
struct RandomPlayer {
    template <typename AnyTurn = Turn>
    static Sticks getMove(AnyTurn turn) {
        const auto top = static_cast<std::uint32_t>(turn.tower.peek());
        return static_cast<Sticks>(turn.random.below(top) + 1);
    }
    static std::string toString() { return "random"; }
};

struct TakeAllPlayer {
    template <typename AnyTurn = Turn>
    static Sticks getMove(AnyTurn turn) {
        return turn.tower.peek();
    }
    static std::string toString() { return "take-all"; }
};

struct TakeOnePlayer {
    template <typename AnyTurn = Turn>
    static Sticks getMove(AnyTurn /*turn*/) {
        return 1;
    }
    static std::string toString() { return "take-one"; }
};

/// Leaves one stick of the top pile. It takes the whole pile if that is a single stick or the last
/// pile.
struct LeaveOnePlayer {
    template <typename AnyTurn = Turn>
    static Sticks getMove(AnyTurn turn) {
        const Sticks top = turn.tower.pop();
        return top == 1 || turn.tower.isEmpty() ? top : top - 1;
    }
    static std::string toString() { return "leave-one"; }
};

/// Plays at random on `percent` of its moves, and perfectly on the others.
struct NoisyPlayer {
    std::uint32_t percent = 0;

    template <typename AnyTurn = Turn>
    Sticks getMove(AnyTurn turn) const {
        return turn.random.below(100) < percent ? RandomPlayer::getMove(turn)
                                                : TowerNimPlayer::getMove(turn);
    }
    std::string toString() const { return "noisy-" + std::to_string(percent); }
};

/// Any built-in player. It is a variant and not a base class, so that a gauntlet can pick the two
/// types once and inline each move.
using BuiltInPlayer = std::variant<TowerNimPlayer, RandomPlayer, TakeAllPlayer, TakeOnePlayer,
                                   LeaveOnePlayer, NoisyPlayer>;

/// Returns one built-in player of each kind, with noisy-10 standing for all the noisy players.
std::vector<BuiltInPlayer> builtInPlayers();

/// Returns the built-in player with this name, or nullopt. Throws InputError for a bad percentage,
/// as in "noisy-200".
std::optional<BuiltInPlayer> findBuiltInPlayer(std::string_view name);

/// Returns the built-in player with this name. Throws InputError, with a suggestion, for an unknown
/// name.
BuiltInPlayer parseBuiltInPlayer(std::string_view name);

std::string toText(const BuiltInPlayer& player);
Sticks getMove(const BuiltInPlayer& player, Turn turn);

/// Returns whether some of the player's moves are random.
bool rollsDice(const BuiltInPlayer& player);

/// Throws InputError if the player needs to know the best move, and the positions are too many to
/// solve.
void checkCanPlay(const BuiltInPlayer& player, const PositionFactory& positions);

} // namespace playbench
