#pragma once

#include "models/engine/nim/players/MoveBook.h"
#include "models/engine/tournament/Tournament.h"

namespace playbench {

/// One player in a league. The first thread that needs it compiles it and builds its MoveBook.
class LeaguePlayer {
public:
    explicit LeaguePlayer(Entry entry) : m_entry(std::move(entry)) {}

    /// Prepares the player on the first call, and returns it, or nullopt if it is left out. Call
    /// this before any other method.
    const std::optional<Contestant>& ready(const TournamentSettings& settings,
                                           const PositionFactory& positions,
                                           const JobControl& control);

    const Contestant& contestant() const { return m_contestant.value(); }
    /// Returns why the player is left out of the league, or nullopt if it plays.
    const std::optional<NotPlaying>& absence() const { return m_absence; }

    /// Returns a hash that is equal for two players that make the same move on every position.
    std::size_t movesHash() const { return m_movesHash; }

    /// Returns whether this player's games can be reproduced from the seed alone.
    bool isRepeatable() const { return m_book || contestant().builtIn(); }

    std::unique_ptr<MoveSource> moveSource(Side side) const {
        return m_book ? m_book->moveSource(side) : contestant().moveSource(side);
    }

private:
    /// Compiles the player and tabulates its moves if possible, or records why it is left out.
    void enter(const PlayerOptions& rules, const PositionFactory& positions,
               const JobControl& control);

    std::mutex m_mutex;
    Entry m_entry;
    std::optional<Contestant> m_contestant;
    std::optional<NotPlaying> m_absence;
    std::optional<MoveBook> m_book;
    std::size_t m_movesHash = 0;
};

} // namespace playbench
