#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace playbench {

/// Describes one game of the Nim family. In each, a move takes one or more sticks from the first
/// pile, and whoever takes the last stick wins. They differ in where the rest of that pile goes.
struct NimRules {
    std::string_view name;      ///< for --game, and of its picture: "tower"
    std::string_view title;     ///< "Tower Nim"
    std::string_view noun;      ///< for a position: "tower"
    std::string_view firstPile; ///< "top"
    std::string_view moveRule;  ///< one sentence

    /// How many of the other piles go ahead of what is left of the first one.
    std::size_t (*pilesAhead)(std::size_t others);

    /// The positions of a playoff or a rematch, on which simple rules do badly.
    std::uint64_t hardPiles;
    std::uint64_t hardMaxSize;

    /// The course's class for a position. Empty if it has none, and then Java players speak the
    /// line protocol like any other program.
    std::string_view javaClass = {};

    /// Tower Nim alone has a formula for the best move, and earns points. The others are searched.
    bool isTower() const;
};

inline constexpr NimRules towerRules{.name = "tower",
                                     .title = "Tower Nim",
                                     .noun = "tower",
                                     .firstPile = "top",
                                     .moveRule = "Take sticks from the top pile.",
                                     .pilesAhead = [](std::size_t) { return std::size_t{0}; },
                                     .hardPiles = 30,
                                     .hardMaxSize = 2,
                                     .javaClass = "TowerNim"};

inline bool NimRules::isTower() const {
    return this == &towerRules;
}

/// Every game, with Tower Nim first.
std::span<const NimRules* const> nimGames();

/// Throws InputError, with a suggestion, for an unknown name.
const NimRules& parseNimGame(std::string_view name);

} // namespace playbench
