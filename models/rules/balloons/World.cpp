#include "rules/balloons/World.h"

#include <algorithm>
#include <ranges>

namespace playbench::balloons {
namespace {

constexpr int halfWidth = balloonWidth / 2;
constexpr int halfHeight = balloonHeight / 2;

/// Returns a new balloon just below the bottom edge, with at least one pixel between the side
/// edges.
Balloon launch(int number, Random& random) {
    constexpr int leftmost = 1 - halfWidth;
    constexpr int rightmost = worldWidth + halfWidth - 1;
    const int x = leftmost + static_cast<int>(random.below(rightmost - leftmost + 1));
    return {number, x, worldHeight + halfHeight};
}

bool holds(const Balloon& balloon, double x, double y) {
    const double across = (x - balloon.x) / halfWidth;
    const double down = (y - balloon.y) / halfHeight;
    return across * across + down * down <= 1;
}

} // namespace

World getInitialState(Seed seed) {
    return {Random(seed, Stream::Balloons)};
}

World step(World world) {
    if (inMainMenu(world)) {
        return world;
    }
    for (Balloon& balloon : world.balloons) {
        balloon.y -= risePerTick;
    }
    std::erase_if(world.balloons,
                  [](const Balloon& balloon) { return balloon.y + halfHeight <= 0; });

    if (const int tick = ticksPerGame - world.ticksLeft; tick % ticksPerBalloon == 0) {
        world.balloons.push_back(launch(tick / ticksPerBalloon, world.random));
    }
    if (--world.ticksLeft == 0) {
        world.lastScore = world.score;
        world.highScore = std::max(world.highScore, world.score);
        world.balloons.clear();
    }
    return world;
}

World mouseEvent(World world, double x, double y, Mouse event) {
    if (event != Mouse::Press) {
        return world;
    }
    if (inMainMenu(world)) {
        world.ticksLeft = ticksPerGame;
        world.score = 0;
        world.presses = 0;
        return world;
    }
    ++world.presses;
    if (const auto hit = balloonAt(world, x, y)) {
        std::erase(world.balloons, *hit);
        ++world.score;
    }
    return world;
}

int secondsLeft(const World& world) {
    return (world.ticksLeft + ticksPerSecond - 1) / ticksPerSecond;
}

std::optional<Balloon> balloonAt(const World& world, double x, double y) {
    for (const Balloon& balloon : std::views::reverse(world.balloons)) {
        if (holds(balloon, x, y)) {
            return balloon;
        }
    }
    return std::nullopt;
}

} // namespace playbench::balloons
