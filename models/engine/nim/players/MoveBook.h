#pragma once

#include "models/engine/nim/analyse/Audit.h"

#include <QList>

namespace playbench {

/// Up to this many towers, a player is asked about every one rather than played against.
inline constexpr std::uint64_t mostBookedTowers = 100'000;

/// A consistent player's move on every tower, from which it can play with no process at all.
class MoveBook {
public:
    /// From the cache, or else by an audit. Nothing when the towers are too many, or the player is
    /// not consistent or takes over a minute. Throws StartError and Stopped.
    static std::optional<MoveBook> of(const Contestant& contestant, const PositionFactory& builder,
                                      const JobControl& control);

    /// Leaves the moves of an audit by auditHere in the cache, if they make a book.
    static void keep(const Contestant& contestant, const PositionFactory& builder,
                     const AuditResult& audit);

    std::unique_ptr<MoveSource> moveSource(Side side) const;

    /// The same for two players that make the same move on every tower.
    std::size_t movesHash() const { return qHashMulti(0, m_moves[0], m_moves[1]); }

private:
    MoveBook(PositionFactory builder, const QByteArray& packed);

    PositionFactory m_builder;
    std::array<QList<Sticks>, 2> m_moves; // by side, in the census's order; 0 is a forfeit
};

} // namespace playbench
