#include "rules/cards/MemoryComputer.h"

#include <algorithm>

namespace playbench {

MemoryComputer::MemoryComputer(std::size_t capacity, Seed seed)
    : m_capacity(capacity), m_seed(seed) {}

void MemoryComputer::watch(const MemoryGame& game) {
    std::erase_if(m_seen, [&](const Seen& seen) { return !game.card(seen.place).isFaceDown(); });
    for (const std::size_t place : game.showing()) {
        m_seen.push_back({place, game.card(place).getForneymon()});
    }
    while (m_seen.size() > m_capacity) {
        m_seen.pop_front();
    }
}

std::size_t MemoryComputer::choose(const MemoryGame& game) const {
    if (!game.showing().empty()) {
        const std::size_t first = game.showing().front();
        if (const auto partner = partnerOf(first, game.card(first).getForneymon())) {
            return *partner;
        }
    } else {
        for (const Seen& seen : m_seen) {
            if (partnerOf(seen.place, seen.forneymon)) {
                return seen.place;
            }
        }
    }
    std::vector<std::size_t> unknown;
    for (std::size_t place = 0; place < game.cardCount(); ++place) {
        if (game.card(place).isFaceDown() && std::ranges::count(m_seen, place, &Seen::place) == 0) {
            unknown.push_back(place);
        }
    }
    // Each flip has a generator of its own, so a game that is resumed goes on as it would have.
    Random random(m_seed, Stream::MemoryComputer, game.flips().size());
    return unknown.at(random.below(static_cast<std::uint32_t>(unknown.size())));
}

std::optional<std::size_t> MemoryComputer::partnerOf(std::size_t place,
                                                     const Forneymon& forneymon) const {
    for (const Seen& seen : m_seen) {
        if (seen.place != place && seen.forneymon == forneymon) {
            return seen.place;
        }
    }
    return std::nullopt;
}

} // namespace playbench
