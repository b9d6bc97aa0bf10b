#pragma once

#include "rules/nim/Position.h"

#include <QRectF>

#include <vector>

namespace playbench {

/// Computes where a tower's shelves and sticks are drawn. The scale comes from the starting tower,
/// so that nothing moves as sticks are taken.
class TowerLayout {
public:
    struct Stick {
        QRectF slot;
        Sticks take; ///< How many sticks a click takes: this one and all to its right.
    };

    struct Row {
        QRectF area;
        std::vector<Stick> sticks;
        QRectF bundle;      ///< Replaces the middle of a pile that is too wide to draw.
        Sticks bundled = 0; ///< How many sticks the bundle stands for.
    };

    TowerLayout() = default;
    TowerLayout(const Position& start, const QRectF& area);

    /// Returns how many piles fit. Only the top piles of a taller tower are drawn.
    std::size_t rows() const { return m_rows; }

    /// Lays out a pile of `sticks` sticks that is `depth` piles down a tower of `height` piles.
    Row row(std::size_t depth, std::size_t height, Sticks sticks) const;

    /// Returns the free width to the right of the shelves, which a moving pile may use.
    qreal sideRoom() const { return m_sideRoom; }

    /// Returns the strip that the tower stands on.
    QRectF ground() const { return m_ground; }

private:
    std::vector<Sticks> m_start; // Starting piles, top first. Empty if piles change places.
    qreal m_sideRoom = 0;
    QRectF m_ground;
    std::size_t m_rows = 0;
    int m_slots = 1;
    qreal m_rowHeight = 0;
    qreal m_pitch = 0;
};

} // namespace playbench
