#include "rules/nim/TowerNim.h"

#include "rules/text/Text.h"

#include <ranges>

namespace playbench {
namespace {

constexpr Range sticksRange{"A pile", 1, maxSticks};

} // namespace

TowerNim::TowerNim(PureStack<Sticks> piles) : m_piles(std::move(piles)) {
    if (!isEmpty()) {
        pilesRange.check(m_piles.size());
    }
    for (TowerView rest = view(); !rest.isEmpty();) {
        if (const Sticks pile = rest.pop(); pile < 1) {
            throw InputError("A pile needs at least one stick, not " + std::to_string(pile) + ".");
        }
    }
}

TowerNim TowerNim::after(std::int64_t take) const {
    TowerNim next = *this;
    if (!next.tryTake(take)) {
        throw InputError("Cannot take " + std::to_string(take) + ": " +
                         (isEmpty()
                              ? "the tower is empty."
                              : "the top pile has " + counted(m_piles.peek(), "stick") + "."));
    }
    return next;
}

std::string TowerNim::toString() const {
    return abridged(view(), m_piles.size());
}

PositionBuilder::PositionBuilder(std::uint64_t piles, std::uint64_t maxSize)
    : m_piles(static_cast<std::uint32_t>(pilesRange.check(piles))),
      m_sizes(static_cast<std::uint32_t>(maxSizeRange.check(maxSize) + 1)) {}

TowerNim PositionBuilder::getPosition(Random& random) const {
    TowerNim tower;
    rebuild(tower, random);
    return tower;
}

TowerNim makeTower(std::span<const Sticks> topFirst) {
    PureStack<Sticks> piles;
    for (const Sticks pile : std::views::reverse(topFirst)) {
        piles.push(pile);
    }
    return TowerNim(std::move(piles));
}

std::vector<Sticks> pilesTopFirst(TowerView tower) {
    std::vector<Sticks> piles;
    piles.reserve(tower.size());
    while (!tower.isEmpty()) {
        piles.push_back(tower.pop());
    }
    return piles;
}

TowerNim parseTower(std::string_view text, const NimRules& rules) {
    const std::string first(rules.firstPile);
    std::vector<Sticks> piles;
    for (std::string word : splitWords(text)) {
        if (word.ends_with(',')) {
            word.pop_back();
        }
        if (word.find(',') != std::string::npos) {
            throw InputError(inQuotes(word) + " could be one pile or several. Put spaces between "
                                              "piles, and no commas inside a number.");
        }
        try {
            if (!word.empty()) {
                piles.push_back(static_cast<Sticks>(sticksRange.parse(word)));
            }
        } catch (const InputError& error) {
            throw InputError("Pile " + withCommas(piles.size() + 1) + " from the " + first + ": " +
                             error.what());
        }
    }
    if (piles.empty()) {
        throw InputError("A " + std::string(rules.noun) + " needs at least one pile. Write it " +
                         first + " first, as in 7 5 1 3.");
    }
    return makeTower(piles);
}

std::string abridged(TowerView tower, std::size_t most) {
    std::string text;
    for (std::size_t shown = 0; shown < most && !tower.isEmpty(); ++shown) {
        text.append(shown == 0 ? "" : " ").append(std::to_string(tower.pop()));
    }
    return tower.isEmpty() ? text : text + " and " + withCommas(tower.size()) + " more";
}

} // namespace playbench
