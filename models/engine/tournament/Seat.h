#pragma once

#include "models/engine/nim/players/MoveBook.h"
#include "models/engine/tournament/Tournament.h"

namespace playbench {

/// One entry of a tournament, got ready by whichever thread needs it first.
class Seat {
public:
    explicit Seat(Entry entry) : m_entry(std::move(entry)) {}

    /// Nothing for an entry that is left out. The rest may be used only after this.
    const std::optional<Contestant>& ready(const TournamentSettings& settings,
                                           const PositionFactory& positions,
                                           const JobControl& control);

    const Contestant& contestant() const { return m_contestant.value(); }
    const std::optional<NotPlaying>& absence() const { return m_absence; }

    /// The same for two players that make the same move on every position.
    std::size_t movesHash() const { return m_movesHash; }

    /// Whether the seed alone gives its games again.
    bool isRepeatable() const { return m_book || contestant().builtIn(); }

    std::unique_ptr<MoveSource> moveSource(Side side) const {
        return m_book ? m_book->moveSource(side) : contestant().moveSource(side);
    }

private:
    void enter(const ProgramRules& rules, const PositionFactory& positions,
               const JobControl& control);

    std::mutex m_mutex;
    Entry m_entry;
    std::optional<Contestant> m_contestant;
    std::optional<NotPlaying> m_absence;
    std::optional<MoveBook> m_book;
    std::size_t m_movesHash = 0;
};

} // namespace playbench
