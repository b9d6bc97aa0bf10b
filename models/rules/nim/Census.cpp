#include "rules/nim/Census.h"

#include "rules/nim/Odds.h"

#include <cmath>

namespace playbench {

std::optional<std::uint64_t> countTowers(const PositionBuilder& builder, std::uint64_t most) {
    const auto sizes = static_cast<std::uint64_t>(builder.maxSize());
    std::uint64_t count = 0;
    for (std::uint32_t pile = 0; pile < builder.piles(); ++pile) {
        if (count + 1 > most / sizes) {
            return std::nullopt;
        }
        count = sizes * (count + 1);
    }
    return count;
}

TowerCensus::TowerCensus(const PositionBuilder& builder) : m_family(builder.piles() + 1, 1) {
    for (std::size_t height = builder.piles(); height-- > 0;) {
        m_family[height] += static_cast<std::uint64_t>(builder.maxSize()) * m_family[height + 1];
    }
}

TowerNim TowerCensus::tower(std::uint64_t number) const {
    PureStack<Sticks> piles;
    for (std::uint64_t place = number + 1; place > 0;) {
        const std::uint64_t family = m_family.at(piles.size() + 1);
        piles.push(static_cast<Sticks>((place - 1) / family + 1));
        place = (place - 1) % family;
    }
    return TowerNim(std::move(piles));
}

std::uint64_t TowerCensus::numberOf(TowerView tower) const {
    std::uint64_t place = 0;
    while (!tower.isEmpty()) {
        const std::uint64_t family = m_family.at(tower.size());
        place += static_cast<std::uint64_t>(tower.pop() - 1) * family + 1;
    }
    return place - 1;
}

std::vector<double> chanceOfEachTower(const PositionBuilder& builder) {
    // A tower of h piles comes from any choice of h draws that are not zero. In logarithms,
    // because both the number of choices and the chance of each can leave the range of a double.
    const double piles = builder.piles();
    std::vector<double> chances(builder.piles() + 1);
    double logChance = -piles * std::log(builder.maxSize() + 1.0);
    for (double height = 0; double& chance : chances) {
        chance = std::exp(logChance);
        logChance += std::log((piles - height) / (height + 1));
        ++height;
    }
    return chances;
}

RateFromMoves::RateFromMoves(const PositionFactory& positions) : m_positions(positions) {
    if (!positions.rules().isTower()) {
        return;
    }
    for (const double chance : chanceOfEachTower(positions.sizes())) {
        m_levels.emplace_back().eachChance = chance;
    }
    m_levels.front().whenWaiting = {1};
    m_rate = m_levels.front().eachChance / 2;
}

void RateFromMoves::add(TowerView piles, Sticks take) {
    if (m_positions.rules().isTower()) {
        addTower(piles.size(), piles.peek(), take);
    } else if (const Search* search = m_positions.search()) {
        m_takes.resize(search->size());
        m_takes[search->numberOf(piles)] = static_cast<std::uint8_t>(take);
        if (++m_added + 1 == m_takes.size()) {
            m_rate = exactWinRateOfMoves(m_positions, m_takes);
        }
    }
}

void RateFromMoves::addTower(std::size_t height, Sticks top, Sticks take) {
    Level& level = m_levels.at(height);
    if (top == 1) {
        const Level& rest = m_levels[height - 1];
        level.sumWhenMoving = rest.whenMoving;
        level.whenWaiting = {rest.whenWaiting.back()};
    }
    level.whenMoving = take == 0 ? 0 : level.whenWaiting.at(static_cast<std::size_t>(top - take));
    level.whenWaiting.push_back(level.sumWhenMoving / top);
    level.sumWhenMoving += level.whenMoving;
    m_rate += level.eachChance * (level.whenMoving + level.whenWaiting.back()) / 2;
}

} // namespace playbench
