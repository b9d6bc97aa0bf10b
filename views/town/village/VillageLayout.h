#pragma once

#include "rules/town/Simulation.h"

#include <QRectF>

namespace playbench {

/// Where everything stands in the village: houses along one or two streets, and the square below.
/// A place is the point between somebody's feet.
class VillageLayout {
public:
    static constexpr std::size_t mostKids = 60;
    static constexpr std::size_t mostHouses = 15;
    static constexpr QSizeF kidSize{56, 84};
    static constexpr QSizeF houseSize{124, 124};

    /// The horizontal distance between two kids' places in the square.
    static constexpr qreal kidPitch = 124;

    static bool hasRoomFor(const Town& town) {
        return town.kidCount() <= mostKids && town.houseCount() <= mostHouses;
    }

    /// Lays out a village with the aspect ratio of `shape`, and as little empty space as that
    /// allows.
    VillageLayout(std::size_t kids, std::size_t houses, QSizeF shape);

    /// Returns the bounds of the whole village.
    const QRectF& whole() const { return m_whole; }

    const QRectF& square() const { return m_square; }
    qreal horizon() const { return m_horizon; }

    /// Returns the y coordinate on which each row of houses stands.
    const std::vector<qreal>& streets() const { return m_streets; }

    QPointF house(std::size_t index) const;

    /// Returns a kid's home position in the square. Places 0 and 1 are side by side, as are 2 and
    /// 3.
    QPointF place(std::size_t index) const;

    /// Returns each kid's position during a round: first for the house visits, then for the
    /// meetings in pairs. No two kids share a position.
    std::array<std::vector<QPointF>, 2> placesInRound(std::span<const Encounter> encounters) const;

    /// Returns where the guest and the host of one encounter stand.
    std::array<QPointF, 2> meetingPlaces(const Encounter& encounter) const;

private:
    std::size_t m_kids;
    std::size_t m_houses;
    std::size_t m_columns = 2;
    QRectF m_whole;
    QRectF m_square;
    qreal m_horizon = 0;
    std::vector<qreal> m_streets;
};

} // namespace playbench
