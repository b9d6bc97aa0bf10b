#pragma once

#include "rules/nim/Position.h"

#include <QRectF>

#include <vector>

namespace playbench {

/// Where the shelves and sticks of a tower go. The scale comes from the tower at the start of the
/// game, so that nothing moves as sticks are taken.
class TowerLayout {
public:
    struct Stick {
        QRectF slot;
        Sticks take; ///< a click takes this stick and all to its right
    };

    struct Row {
        QRectF area;
        std::vector<Stick> sticks;
        QRectF bundle;      ///< stands for the middle of a pile that is too wide to draw
        Sticks bundled = 0; ///< how many
    };

    TowerLayout() = default;
    TowerLayout(const Position& start, const QRectF& area);

    /// How many piles fit. Of a taller tower, the top ones are drawn.
    std::size_t rows() const { return m_rows; }

    /// The place of a pile with `sticks` left, `depth` piles down a tower of `height` piles.
    Row row(std::size_t depth, std::size_t height, Sticks sticks) const;

    /// How far to the right of a shelf a pile may swing.
    qreal sideRoom() const { return m_sideRoom; }

    /// The strip that the tower stands on.
    QRectF ground() const { return m_ground; }

private:
    std::vector<Sticks> m_start; // top first; empty if the piles change places
    qreal m_sideRoom = 0;
    QRectF m_ground;
    std::size_t m_rows = 0;
    int m_slots = 1;
    qreal m_rowHeight = 0;
    qreal m_pitch = 0;
};

} // namespace playbench
