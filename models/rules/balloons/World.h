#pragma once

#include "rules/random/Random.h"

#include <optional>
#include <vector>

/// The balloon game is a World value and pure functions on it. y grows downwards, as on a screen.
namespace playbench::balloons {

inline constexpr int worldWidth = 800;
inline constexpr int worldHeight = 500;
inline constexpr int balloonWidth = 30;
inline constexpr int balloonHeight = 40;
inline constexpr int ticksPerSecond = 30;
inline constexpr int ticksPerGame = 20 * ticksPerSecond;
inline constexpr int ticksPerBalloon = 5;
inline constexpr int risePerTick = 4;

struct Balloon {
    int number; ///< in order of appearance; a later balloon is drawn over an earlier one
    int x;      ///< of the centre
    int y;

    friend bool operator==(const Balloon&, const Balloon&) = default;
};

/// The whole state of the balloon game at one tick.
struct World {
    Random random;
    int ticksLeft = 0; ///< 0 in the menu
    int score = 0;
    std::optional<int> lastScore = std::nullopt;
    int highScore = 0;
    int presses = 0; ///< mouse presses in this game, or in the last one
    std::vector<Balloon> balloons = {};

    friend bool operator==(const World&, const World&) = default;
};

enum class Mouse { Press, Release, Move };

World getInitialState(Seed seed);

/// Returns the world one tick later.
World step(World world);

/// Returns the world after a mouse event. A press in the menu starts a game, and a press in a game
/// pops the topmost balloon under it.
World mouseEvent(World world, double x, double y, Mouse event);

inline bool inMainMenu(const World& world) {
    return world.ticksLeft == 0;
}
inline int currentScore(const World& world) {
    return world.score;
}
inline const std::vector<Balloon>& getBalloons(const World& world) {
    return world.balloons;
}
inline int getX(const Balloon& balloon) {
    return balloon.x;
}
inline int getY(const Balloon& balloon) {
    return balloon.y;
}

/// Returns the time left in whole seconds, rounded up.
int secondsLeft(const World& world);

/// Returns the topmost balloon whose ellipse contains the point, or nullopt.
std::optional<Balloon> balloonAt(const World& world, double x, double y);

} // namespace playbench::balloons
