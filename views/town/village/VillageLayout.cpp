#include "views/town/village/VillageLayout.h"

#include <QLineF>
#include <QList>
#include <cmath>

namespace playbench {
namespace {

constexpr qreal housePitch = 262; // with room for a visitor
constexpr qreal skyHeight = 40;
constexpr qreal houseRowHeight = 192; // with its name, and its street
constexpr qreal kidRowHeight = 124;
constexpr std::size_t mostInOneStreet = 8;

qreal rowsFor(std::size_t count, std::size_t inRow) {
    return std::ceil(static_cast<qreal>(count) / static_cast<qreal>(inRow));
}

} // namespace

VillageLayout::VillageLayout(std::size_t kids, std::size_t houses, QSizeF shape)
    : m_kids(kids), m_houses(houses) {
    const qreal streets = rowsFor(houses, mostInOneStreet);
    const auto sizeWith = [&](std::size_t columns) {
        return QSizeF(
            std::max(kidPitch * static_cast<qreal>(std::max<std::size_t>(columns, 4)) + 24,
                     housePitch * rowsFor(houses, houses > mostInOneStreet ? 2 : 1) + 24),
            skyHeight + std::max(streets, 0.8) * houseRowHeight +
                rowsFor(kids, columns) * kidRowHeight + 6);
    };
    const auto worldWith = [&](std::size_t columns) {
        return shape.scaled(sizeWith(columns), Qt::KeepAspectRatioByExpanding);
    };
    for (std::size_t columns = 4; columns <= kids + 1; columns += 2) {
        m_columns =
            worldWith(columns).width() <= worldWith(m_columns).width() + 1 ? columns : m_columns;
    }
    m_whole = {{}, worldWith(m_columns)};

    const qreal spare = m_whole.height() - sizeWith(m_columns).height();
    const qreal top = skyHeight + 0.6 * spare;
    m_horizon = top + 100;
    for (int street = 0; street < streets; ++street) {
        m_streets.push_back(top + street * houseRowHeight + houseSize.height() + 14);
    }
    const QSizeF square(kidPitch * static_cast<qreal>(m_columns),
                        rowsFor(kids, m_columns) * kidRowHeight);
    m_square = {QPointF((m_whole.width() - square.width()) / 2,
                        m_whole.bottom() - square.height() - 6 - 0.15 * spare),
                square};
}

QPointF VillageLayout::house(std::size_t index) const {
    const std::size_t inFirst = m_streets.size() > 1 ? (m_houses + 1) / 2 : m_houses;
    const bool first = index < inFirst;
    const auto place = static_cast<qreal>(first ? index : index - inFirst);
    const auto inRow = static_cast<qreal>(first ? inFirst : m_houses - inFirst);
    return {(m_whole.width() - 24) * (place + 0.5) / inRow + 56, m_streets.at(first ? 0 : 1)};
}

QPointF VillageLayout::place(std::size_t index) const {
    const std::size_t row = index / m_columns;
    const std::size_t inRow = std::min(m_columns, m_kids - row * m_columns);
    const qreal across = static_cast<qreal>(index % m_columns) - static_cast<qreal>(inRow - 1) / 2;
    return {m_square.center().x() + across * kidPitch + 10,
            m_square.top() + static_cast<qreal>(row) * kidRowHeight + kidSize.height() + 6};
}

/// The first visitor to a house stands at its door, and each later one at the nearest free place in
/// the square. Whoever has no encounter left takes a place that is over.
std::array<std::vector<QPointF>, 2>
VillageLayout::placesInRound(std::span<const Encounter> encounters) const {
    std::array<std::vector<QPointF>, 2> places;
    for (const bool atDoors : {true, false}) {
        QList<QPointF> free;
        for (std::size_t kid = 0; kid < m_kids; ++kid) {
            free << place(kid);
        }
        std::vector<QPointF>& chosen = places.at(atDoors ? 0 : 1);
        chosen.resize(m_kids);
        for (const Encounter& encounter : encounters) {
            if (const QPointF door = meetingPlaces(encounter)[0]; atDoors && encounter.isVisit()) {
                std::ranges::stable_sort(free, {},
                                         [&](QPointF spot) { return QLineF(spot, door).length(); });
                chosen[encounter.first.index] =
                    std::ranges::count(chosen, door) == 0 ? door : free.takeFirst();
            } else if (!atDoors && !encounter.isVisit()) {
                chosen[encounter.first.index] = free.takeFirst();
                chosen[encounter.second.index] = free.takeFirst();
            }
        }
        for (QPointF& spot : chosen) {
            spot = spot.isNull() ? free.takeFirst() : spot;
        }
    }
    return places;
}

std::array<QPointF, 2> VillageLayout::meetingPlaces(const Encounter& encounter) const {
    if (encounter.isVisit()) {
        const QPointF host = house(encounter.second.index);
        return {host + QPointF(-112, 2), host};
    }
    // At the top of the square, where they hide nobody.
    const qreal between =
        (place(encounter.first.index).x() + place(encounter.second.index).x()) / 2;
    const QPointF middle(std::clamp(between, 150.0, std::max(150.0, m_whole.width() - 150)),
                         m_square.top() - 44);
    return {middle - QPointF(72, 0), middle + QPointF(112, 0)};
}

} // namespace playbench
