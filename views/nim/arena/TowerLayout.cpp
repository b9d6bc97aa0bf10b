#include "views/nim/arena/TowerLayout.h"

#include <algorithm>

namespace playbench {
namespace {

constexpr qreal groundHeight = 22;
constexpr qreal lowestRow = 20;

/// A tower with more piles than this shows only its top piles, in rows of a readable height.
constexpr std::size_t mostRows = 10;
constexpr qreal readableRow = 52;

constexpr qreal tallestRow = 130;
constexpr qreal narrowestPitch = 11;
constexpr qreal countRoom = 44; // The width for the count beside each shelf.
constexpr qreal loopRoom = 22;  // The width for the arrow to the back of the tower.
constexpr int bundleSlots = 11;
constexpr int fewestSlots = bundleSlots + 4;

} // namespace

TowerLayout::TowerLayout(const Position& start, const QRectF& area)
    : m_start(pilesTopFirst(start.view())) {
    const qreal height = std::max(lowestRow, area.height() - groundHeight);
    const bool pilesMove = start.rules().pilesAhead(std::max<std::size_t>(start.size(), 1) - 1) > 0;
    const qreal width = std::max(1.0, area.width() - 2 * (countRoom + (pilesMove ? loopRoom : 0)));
    const qreal leastRow = m_start.size() > mostRows ? std::min(readableRow, height) : lowestRow;
    m_rows =
        std::clamp<std::size_t>(m_start.size(), 1, static_cast<std::size_t>(height / leastRow));
    m_rowHeight = std::min(tallestRow, height / static_cast<qreal>(m_rows));

    const Sticks widest = m_start.empty() ? 1 : std::ranges::max(m_start);
    m_slots = std::min(widest, std::max(fewestSlots, static_cast<int>(width / narrowestPitch)));
    m_pitch =
        std::min(std::max(narrowestPitch, 0.5 * m_rowHeight), width / (std::max(m_slots, 3) + 1));

    const qreal shelfWidth = std::min(area.width(), m_pitch * (std::max(m_slots, 3) + 1));
    m_ground = {area.center().x() - shelfWidth / 2, area.top() + height, shelfWidth, groundHeight};
    m_sideRoom = area.right() - m_ground.right();
    if (pilesMove) {
        m_start.clear();
    }
}

TowerLayout::Row TowerLayout::row(std::size_t depth, std::size_t height, Sticks sticks) const {
    const auto level = static_cast<qreal>(std::min(height, m_rows) - depth);
    Row placed;
    placed.area = {m_ground.left(), m_ground.top() - level * m_rowHeight, m_ground.width(),
                   m_rowHeight};

    const Sticks atStart = m_start.empty() ? m_slots : m_start.at(m_start.size() - height + depth);
    const qreal left = placed.area.center().x() - m_pitch * std::min(atStart, m_slots) / 2;
    const auto slotAt = [&](int slot, int count) {
        return QRectF(left + slot * m_pitch, placed.area.top(), count * m_pitch, m_rowHeight);
    };

    // Keep the sticks at both ends clickable, since the moves that matter are there.
    const int shown = std::min(sticks, m_slots);
    const int beforeBundle = sticks > m_slots ? (m_slots - bundleSlots) / 2 : shown;
    for (int slot = 0; slot < shown; ++slot) {
        if (slot < beforeBundle) {
            placed.sticks.push_back({slotAt(slot, 1), sticks - slot});
        } else if (slot >= beforeBundle + bundleSlots) {
            placed.sticks.push_back({slotAt(slot, 1), shown - slot});
        }
    }
    if (sticks > m_slots) {
        placed.bundle = slotAt(beforeBundle, bundleSlots);
        placed.bundled = sticks - (m_slots - bundleSlots);
    }
    return placed;
}

} // namespace playbench
