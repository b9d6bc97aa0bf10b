#pragma once

#include "models/engine/nim/analyse/Audit.h"

#include <QList>

namespace playbench {

/// With up to this many towers, a player is asked about each one in advance, instead of playing
/// live.
inline constexpr std::uint64_t mostBookedTowers = 100'000;

/// A table of a consistent player's move on every tower. Games can be played from it without
/// running the player.
class MoveBook {
public:
    /// Loads the player's moves from the cache, or else audits the player. Returns nullopt if there
    /// are too many towers, or the player is inconsistent or takes over a minute. Throws StartError
    /// and Stopped.
    static std::optional<MoveBook> of(const Contestant& contestant, const PositionFactory& builder,
                                      const JobControl& control);

    /// Caches the moves that auditOnThisThread found, if the player is in Java and the audit is
    /// exact.
    static void keep(const Contestant& contestant, const PositionFactory& builder,
                     const AuditResult& audit);

    std::unique_ptr<MoveSource> moveSource(Side side) const;

    /// Returns a hash that is equal for two players that make the same move on every tower.
    std::size_t movesHash() const { return qHashMulti(0, m_moves[0], m_moves[1]); }

private:
    MoveBook(PositionFactory builder, const QByteArray& packed);

    PositionFactory m_builder;
    std::array<QList<Sticks>, 2> m_moves; // by side, in TowerCensus order; 0 is a forfeit
};

} // namespace playbench
