#include "rules/nim/Odds.h"

#include <algorithm>
#include <array>

namespace playbench {
namespace {

/// All that a built-in player notices about the piles under the top one.
enum Rest : std::size_t { NoPiles, WonPiles, LostPiles, RestCount };

/// A chance for each side being the one to move.
using ByMover = std::array<double, 2>;

/// A player as a share of random moves, and a fixed rule for the others.
struct Habit {
    double noise = 0;
    BuiltInPlayer rule;

    explicit Habit(const BuiltInPlayer& player) : rule(player) {
        if (const auto* noisy = std::get_if<NoisyPlayer>(&player)) {
            noise = noisy->percent / 100.0;
            rule = TowerNimPlayer{};
        } else if (std::holds_alternative<RandomPlayer>(player)) {
            noise = 1;
            rule = TakeAllPlayer{};
        }
    }
};

/// The chance that Left will be first to move on the rest, once the top pile is gone.
struct Handover {
    ByMover single{};    ///< for a pile of one stick
    ByMover largerSum{}; ///< summed over piles of two and more
};

/// The real players are asked about a small tower that has this kind of rest.
PureStack<Sticks> exampleOf(Rest rest) {
    PureStack<Sticks> piles;
    for (std::size_t singles = rest == NoPiles    ? 0
                               : rest == WonPiles ? 1
                                                  : 2;
         singles > 0; --singles) {
        piles.push(1);
    }
    return piles;
}

Handover handoverOn(Rest rest, const std::array<Habit, 2>& habits, Sticks maxSize,
                    const Heartbeat& heartbeat) {
    constexpr ByMover gone{1, 0};
    PureStack<Sticks> piles = exampleOf(rest);
    Random unused(0);
    Handover handover;
    ByMover oneFewer = gone;
    ByMover sumOfSmaller = gone;
    for (Sticks size = 1; size <= maxSize; ++size) {
        if (size % 65'536 == 0) {
            heartbeat();
        }
        piles.push(size);
        ByMover chance{};
        for (const Side side : {Side::Left, Side::Right}) {
            const Habit& habit = habits[indexOf(side)];
            const std::size_t next = indexOf(otherSide(side));
            // A built-in rule takes all, leaves one or takes one, so three earlier values suffice.
            const Sticks left = size - getMove(habit.rule, {piles.view(), side, unused});
            const double byRule = (left == 0 ? gone : left == 1 ? handover.single : oneFewer)[next];
            chance[indexOf(side)] =
                habit.noise * sumOfSmaller[next] / size + (1 - habit.noise) * byRule;
        }
        piles.pop();
        for (const std::size_t mover : {0, 1}) {
            (size == 1 ? handover.single : handover.largerSum)[mover] += chance[mover];
            sumOfSmaller[mover] += chance[mover];
        }
        oneFewer = chance;
    }
    return handover;
}

} // namespace

double exactWinRate(const BuiltInPlayer& left, const BuiltInPlayer& right,
                    const PositionBuilder& builder, const Heartbeat& heartbeat) {
    const Sticks maxSize = builder.maxSize();
    oddsWorkRange.check(std::uint64_t{builder.piles()} * static_cast<std::uint64_t>(maxSize));
    std::array<Handover, RestCount> handovers;
    for (const Rest rest : {NoPiles, WonPiles, LostPiles}) {
        if (rest == NoPiles || builder.piles() > 1) {
            handovers[rest] = handoverOn(rest, {Habit(left), Habit(right)}, maxSize, heartbeat);
        }
    }

    // wins[rest][mover]: the chance that the tower so far is of that kind, and that Left wins it.
    std::array<ByMover, RestCount> wins{};
    wins[NoPiles] = {0, 1};
    const double eachSize = 1.0 / (maxSize + 1.0);
    for (std::uint32_t pile = 0; pile < builder.piles(); ++pile) {
        std::array<ByMover, RestCount> taller{};
        for (const Rest rest : {NoPiles, WonPiles, LostPiles}) {
            const auto over = [&](double leftFirst, double sizes) {
                return eachSize * (leftFirst * wins[rest][0] + (sizes - leftFirst) * wins[rest][1]);
            };
            for (const std::size_t mover : {0, 1}) {
                taller[rest][mover] += eachSize * wins[rest][mover];
                taller[rest == WonPiles ? LostPiles : WonPiles][mover] +=
                    over(handovers[rest].single[mover], 1);
                taller[WonPiles][mover] += over(handovers[rest].largerSum[mover], maxSize - 1);
            }
        }
        wins = taller;
    }
    double rate = 0;
    for (const ByMover& kind : wins) {
        rate += (kind[0] + kind[1]) / 2;
    }
    return std::clamp(rate, 0.0, 1.0);
}

} // namespace playbench
