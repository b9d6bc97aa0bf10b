#pragma once

#include "rules/nim/Position.h"

#include <array>

namespace playbench {

/// A position for the referee's inner loop, in a game where the rest of a pile always goes last.
/// Its piles are the bits of one number, the front pile lowest, so it stays in registers.
class PackedQueue {
public:
    // These four match TowerView, so that a player's code can read either.
    bool isEmpty() const { return m_piles == 0; }
    std::size_t size() const { return m_usedBits / m_bitsPerPile; }
    Sticks peek() const { return static_cast<Sticks>(m_piles & m_pileMask); }
    Sticks pop() {
        const Sticks front = peek();
        m_piles >>= m_bitsPerPile;
        m_usedBits -= m_bitsPerPile;
        return front;
    }

    bool allows(std::int64_t take) const { return take >= 1 && take <= peek(); }

    /// Makes the move if it is legal, and returns whether it was.
    [[nodiscard]] bool tryTake(std::int64_t take) {
        if (!allows(take)) {
            return false;
        }
        const auto left = static_cast<std::uint32_t>(pop() - take);
        m_piles |= left << m_usedBits;
        m_usedBits += bitsFor(left);
        return true;
    }

    Sticks bestTake() const { return Search::bestTakeOf(entry()); }

    /// Returns whether taking `take` is legal and turns a won position into a lost one.
    bool isBlunder(std::int64_t take) const {
        PackedQueue next = *this;
        return isWinning() && take != bestTake() && next.tryTake(take) && next.isWinning();
    }

private:
    friend class PackedQueueBuilder;

    /// Returns the bits that a pile occupies, which is 0 for an empty pile. It uses a mask, because
    /// a branch would often be mispredicted.
    std::uint32_t bitsFor(std::uint32_t pile) const {
        return m_bitsPerPile & -static_cast<std::uint32_t>(pile > 0);
    }

    bool isWinning() const { return Search::isWinning(entry()); }

    /// Caches the search's entries for short queues, indexed by m_piles, which saves computing
    /// their position numbers.
    using Cache = std::array<std::atomic<Search::Entry>, 1 << 20>;

    /// Returns this position's best take and whether it wins, as a Search::Entry.
    int entry() const {
        const bool isShort = m_piles < m_cache->size();
        if (isShort) [[likely]] {
            if (const int cached = (*m_cache)[m_piles].load(std::memory_order_relaxed);
                cached != Search::unsolved) [[likely]] {
                return cached;
            }
        }
        const int found = m_search->entryOf(m_search->numberOf(*this));
        if (isShort) {
            (*m_cache)[m_piles].store(static_cast<Search::Entry>(found), std::memory_order_relaxed);
        }
        return found;
    }

    const Search* m_search = nullptr;
    Cache* m_cache = nullptr;
    std::uint32_t m_bitsPerPile = 1;
    std::uint32_t m_pileMask = 1;
    std::uint32_t m_piles = 0;
    std::uint32_t m_usedBits = 0;
};

/// Draws the same piles as a PositionFactory. Its copies share one cache, which any thread may use.
class PackedQueueBuilder {
public:
    /// Returns whether the game suits a PackedQueue, and its positions are small enough for one.
    static bool canBuild(const PositionFactory& positions);

    /// `canBuild(positions)` must be true.
    explicit PackedQueueBuilder(PositionFactory positions);

    PackedQueue getPosition(Random& random) const {
        PackedQueue queue = m_empty;
        const auto sizes = static_cast<std::uint32_t>(m_positions.maxSize()) + 1;
        for (std::uint32_t pile = m_positions.piles(); pile > 0; --pile) {
            const std::uint32_t size = random.below(sizes);
            queue.m_piles = queue.m_piles << queue.bitsFor(size) | size;
            queue.m_usedBits += queue.bitsFor(size);
        }
        return queue;
    }

    void rebuild(PackedQueue& queue, Random& random) const { queue = getPosition(random); }

private:
    PositionFactory m_positions;
    std::shared_ptr<PackedQueue::Cache> m_cache = std::make_shared<PackedQueue::Cache>();
    PackedQueue m_empty;
};

} // namespace playbench
