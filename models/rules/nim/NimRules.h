#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace playbench {

/// Describes one game of the Nim family. In each, a move takes one or more sticks from the first
/// pile, and whoever takes the last stick wins. They differ in where the rest of that pile goes.
struct NimRules {
    std::string_view name;      ///< the value for --game, and the icon's name: "tower"
    std::string_view title;     ///< "Tower Nim"
    std::string_view noun;      ///< the word for a position: "tower"
    std::string_view firstPile; ///< the word for the pile that a move takes from: "top"
    std::string_view moveRule;  ///< the rule for a move, in one sentence

    /// Returns how many of the `others` piles go ahead of what is left of the first pile after a
    /// move.
    std::size_t (*pilesAhead)(std::size_t others);

    /// hardPiles and hardMaxSize size the positions of a playoff or a rematch, on which simple
    /// strategies do badly.
    std::uint64_t hardPiles;
    std::uint64_t hardMaxSize;

    /// The name of the course's Java class for a position. If it is empty, Java players use the
    /// line protocol like any other program.
    std::string_view javaClass = {};

    /// Returns whether this is Tower Nim, the only game that has a formula for the best move and
    /// earns points. The others are solved by search.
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

/// Returns every game of Nim, with Tower Nim first.
std::span<const NimRules* const> nimGames();

/// Returns the game with this name. Throws InputError, with a suggestion, for an unknown name.
const NimRules& parseNimGame(std::string_view name);

} // namespace playbench
