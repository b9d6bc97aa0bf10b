#include "models/engine/nim/GameArchive.h"

namespace playbench {

void GameArchive::offer(const GameRecord& record) {
    constexpr std::uint64_t firstGames = 1000;
    constexpr std::uint64_t ofEachEnding = 100;
    constexpr std::size_t mostNumbers = 3'000'000;

    const std::scoped_lock guard(m_mutex);
    const bool rare =
        m_seen.at(indexOf(record.winner)).at(static_cast<std::size_t>(record.ending))++ <
        ofEachEnding;
    if ((record.number < firstGames || rare) && m_numbersKept < mostNumbers) {
        m_numbersKept += record.moves.size() + record.tower.getPiles().size();
        m_records.emplace(record.number, record);
    }
}

std::optional<GameRecord> GameArchive::find(std::uint64_t number) const {
    const std::scoped_lock guard(m_mutex);
    const auto found = m_records.find(number);
    return found == m_records.end() ? std::nullopt : std::optional(found->second);
}

} // namespace playbench
