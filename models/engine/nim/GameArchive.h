#pragma once

#include "rules/nim/Game.h"

#include <array>
#include <map>
#include <mutex>
#include <optional>

namespace playbench {

/// An outside player's games cannot be played again from the seed, so a bounded set is kept:
/// the first thousand, and after those the first few of each way that each side lost.
class GameArchive {
public:
    /// Offer them in order.
    void offer(const GameRecord& record);

    std::optional<GameRecord> find(std::uint64_t number) const;

private:
    mutable std::mutex m_mutex;
    std::map<std::uint64_t, GameRecord> m_records;
    std::array<std::array<std::uint64_t, endingCount>, 2> m_seen{};
    std::size_t m_numbersKept = 0;
};

} // namespace playbench
