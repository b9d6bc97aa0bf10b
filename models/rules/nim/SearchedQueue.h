#pragma once

#include "rules/nim/Position.h"

namespace playbench {

/// A position for the referee's inner loop, where a search covers the game and the rest of a pile
/// always goes last. It is small enough to stay in registers, which a Position is not.
class SearchedQueue {
public:
    TowerView view() const { return {m_back, m_front}; }
    bool isEmpty() const { return m_front == m_back; }
    Sticks bestTake() const { return m_search->bestTake(m_number); }
    bool isBlunder(std::int64_t take) const {
        return isLegal(view(), take) && m_search->isBlunder(m_number, static_cast<Sticks>(take));
    }

    /// Makes the move if it is legal, and says whether it was.
    [[nodiscard]] bool tryTake(std::int64_t take) {
        if (!isLegal(view(), take)) {
            return false;
        }
        const Sticks first = *--m_front;
        const Sticks left = first - static_cast<Sticks>(take);
        m_number = m_search->rotated(m_number, first, view().size(), left);
        m_back[-1] = left;
        m_back -= static_cast<int>(left > 0); // a branch would often be guessed wrong
        return true;
    }

private:
    friend class SearchedQueueBuilder;

    const Search* m_search = nullptr;
    Search::Number m_number = 0;
    std::vector<Sticks>::iterator m_back;
    std::vector<Sticks>::iterator m_front; ///< just past the front pile
};

/// Draws the same piles as a PositionFactory. They lie in this builder's memory, so it serves one
/// game at a time.
class SearchedQueueBuilder {
public:
    static bool canBuild(const PositionFactory& positions) {
        return positions.search() != nullptr && positions.restGoesLast();
    }

    /// The factory must outlive it. Each stick may send a pile to the back, and there is room for
    /// that.
    explicit SearchedQueueBuilder(const PositionFactory& positions)
        : m_search(positions.search()), m_piles(positions.piles()),
          m_maxSize(static_cast<std::uint32_t>(positions.maxSize())),
          m_memory(std::size_t{m_piles} * (m_maxSize + 1)) {}

    SearchedQueue getPosition(Random& random) const {
        SearchedQueue queue;
        queue.m_search = m_search;
        queue.m_back = queue.m_front = m_memory.end() - m_piles;
        for (std::uint32_t pile = m_piles; pile > 0; --pile) {
            const std::uint32_t size = random.below(m_maxSize + 1);
            const auto isPile = static_cast<std::uint32_t>(size > 0);
            *queue.m_front = static_cast<Sticks>(size);
            queue.m_front += isPile;
            // A pile adds a digit. The mask leaves an empty one out, again with no branch.
            queue.m_number += (queue.m_number * (m_maxSize - 1) & -isPile) + size;
        }
        return queue;
    }

    void rebuild(SearchedQueue& queue, Random& random) const { queue = getPosition(random); }

private:
    const Search* m_search;
    std::uint32_t m_piles;
    std::uint32_t m_maxSize;
    mutable std::vector<Sticks> m_memory;
};

} // namespace playbench
