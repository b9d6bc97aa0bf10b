#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

inline constexpr QLatin1StringView towerNimName("tower-nim");

/// Returns the built-in exercise in which students write a PureStack and a Tower Nim player.
std::shared_ptr<const Exercise> towerNimExercise();

/// Grading settings with the Tower Nim exercise's parameters as named fields.
struct TowerNimSettings : GradingSettings {
    explicit TowerNimSettings(const GradingSettings& settings) : GradingSettings(settings) {}

    std::uint64_t piles = parameters.value("piles");
    std::uint64_t maxSize = parameters.value("max_size");
    std::uint64_t games = parameters.value("games");
    std::uint64_t seed = parameters.value("seed");
    std::uint64_t budget = parameters.value("budget");      ///< seconds of play for one team
    std::uint64_t moveTime = parameters.value("move_time"); ///< milliseconds for one move
};

} // namespace playbench
