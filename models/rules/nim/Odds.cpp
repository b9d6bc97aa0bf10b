#include "rules/nim/Odds.h"

#include "rules/nim/Census.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace playbench {
namespace {

/// All that a built-in player notices about the piles under the top one.
enum Rest : std::size_t { NoPiles, WonPiles, LostPiles, RestCount };

/// Two probabilities: one for when Left is to move, and one for when Right is.
using ByMover = std::array<double, 2>;

/// Models a built-in player as a share of random moves (`noise`), and a fixed rule for its other
/// moves.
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

/// Returns a small example of this kind of rest, on which the real players can be asked for their
/// moves.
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

/// Works out Left's chance on every position of a searched game, with either side to move.
class ChanceSearch {
public:
    /// One side's strategy: a share of random moves, and otherwise the sticks to take on each
    /// position, where 0 is a forfeit.
    struct Mover {
        double noise;
        std::span<const std::uint8_t> takes;
    };

    ChanceSearch(const PositionFactory& positions, std::array<Mover, 2> movers)
        : m_sizes(positions.sizes()), m_search(*positions.search()), m_movers(movers) {
        // A Left with no random moves has one move to follow, so keeping its chances would only
        // cost memory.
        m_known[0].resize(m_movers[0].noise > 0 ? m_search.size() : 0, unknown);
        m_known[1].resize(m_search.size(), unknown);
    }

    double rate(const Heartbeat& heartbeat) {
        std::vector<double> sums(m_sizes.piles() + 1); // by the number of piles
        for (Search::Number position = 0; position < m_search.size(); ++position) {
            if (position % 4096 == 0) {
                heartbeat();
            }
            sums[m_search.pileCount(position)] += (chance(position, 0) + chance(position, 1)) / 2;
        }
        const std::vector<double> each = chanceOfEachTower(m_sizes);
        return std::clamp(std::inner_product(sums.begin(), sums.end(), each.begin(), 0.0), 0.0,
                          1.0);
    }

private:
    static constexpr double unknown = -1;

    double chance(Search::Number position, std::size_t mover) {
        const double whenMoverLoses = mover == 0 ? 0 : 1;
        std::vector<double>& known = m_known[mover];
        if (position == 0 || (!known.empty() && known[position] != unknown)) {
            return position == 0 ? whenMoverLoses : known[position];
        }
        const Search::Moves moves = m_search.movesFrom(position);
        const double noise = m_movers[mover].noise;
        double result = 0;
        for (Sticks take = 1; noise > 0 && take <= moves.firstPile; ++take) {
            result += noise / moves.firstPile * chance(moves.after(take), 1 - mover);
        }
        if (noise < 1) {
            const Sticks take = m_movers[mover].takes[position];
            result +=
                (1 - noise) * (take == 0 ? whenMoverLoses : chance(moves.after(take), 1 - mover));
        }
        return known.empty() ? result : known[position] = result;
    }

    PositionBuilder m_sizes;
    const Search& m_search;
    std::array<Mover, 2> m_movers;
    std::array<std::vector<double>, 2> m_known; ///< by mover, and then by position
};

/// Returns the move of the habit's rule on each position. Empty if the player always moves at
/// random.
std::vector<std::uint8_t> takesOf(const Habit& habit, Side side, const PositionFactory& positions,
                                  const Heartbeat& heartbeat) {
    std::vector<std::uint8_t> takes(habit.noise < 1 ? positions.search()->size() : 0);
    std::vector<Sticks> piles;
    Position position;
    Random unused(0);
    for (Search::Number number = 1; number < takes.size(); ++number) {
        if (number % 4096 == 0) {
            heartbeat();
        }
        positions.search()->decode(number, piles);
        positions.assign(position, {piles.begin(), piles.end()});
        takes[number] =
            static_cast<std::uint8_t>(getMove(habit.rule, turnOn(position, side, unused)));
    }
    return takes;
}

} // namespace

double exactWinRateOn(const PositionFactory& positions, const BuiltInPlayer& left,
                      const BuiltInPlayer& right, const Heartbeat& heartbeat) {
    if (positions.rules().isTower()) {
        return exactWinRate(left, right, positions.sizes(), heartbeat);
    }
    positions.requireSolved("odds");
    const std::array habits{Habit(left), Habit(right)};
    const std::array takes{takesOf(habits[0], Side::Left, positions, heartbeat),
                           takesOf(habits[1], Side::Right, positions, heartbeat)};
    return ChanceSearch(positions, {{{habits[0].noise, takes[0]}, {habits[1].noise, takes[1]}}})
        .rate(heartbeat);
}

double exactWinRateOfMoves(const PositionFactory& positions, std::span<const std::uint8_t> takes) {
    return ChanceSearch(positions, {{{0, takes}, {1, {}}}}).rate(neverStop);
}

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
