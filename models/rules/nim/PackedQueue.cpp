#include "rules/nim/PackedQueue.h"

#include <bit>

namespace playbench {
namespace {

constexpr std::uint32_t mostPackedBits = 32;

std::uint32_t bitsPerPileOf(const PositionFactory& positions) {
    return std::bit_width(static_cast<std::uint32_t>(positions.maxSize()));
}

} // namespace

bool PackedQueueBuilder::canBuild(const PositionFactory& positions) {
    return positions.search() != nullptr && positions.restGoesLast() &&
           positions.piles() * bitsPerPileOf(positions) <= mostPackedBits;
}

PackedQueueBuilder::PackedQueueBuilder(PositionFactory positions)
    : m_positions(std::move(positions)) {
    const std::uint32_t bits = bitsPerPileOf(m_positions);
    m_empty.m_search = m_positions.search();
    m_empty.m_cache = m_cache.get();
    m_empty.m_bitsPerPile = bits;
    m_empty.m_pileMask = (1U << bits) - 1;
}

} // namespace playbench
