#include "models/nim/analyse/RateGridModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

/// The smallest gap to the perfect player in each band after the first.
constexpr std::array gapBands{0.005, 0.05, 0.15, 0.30};

/// Returns how far the cell is behind the best rate. It is never negative, although luck can put an
/// estimate above the best rate.
double gapOf(const RateGrid::Cell& cell) {
    return std::max(0.0, cell.bestRate - cell.rate);
}

/// Returns the part of the cell's gap to the best rate that luck cannot explain.
double significantGapOf(const std::optional<RateGrid::Cell>& known) {
    const RateGrid::Cell cell = known.value_or(RateGrid::Cell{});
    const auto wins =
        static_cast<std::uint64_t>(std::llround(cell.rate * static_cast<double>(cell.games)));
    return cell.bestRate -
           (cell.games == 0 ? cell.rate : wilsonInterval(wins, cell.games).high + 0.01);
}

} // namespace

int RateGridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(RateGrid::sizes.size());
}

int RateGridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(RateGrid::piles.size());
}

QVariant RateGridModel::data(const QModelIndex& index, int role) const {
    const int place = index.row() * columnCount() + index.column();
    if (!checkIndex(index) || !index.isValid() || place >= std::ssize(m_grid.cells)) {
        return {};
    }
    const auto& known = m_grid.cells[static_cast<std::size_t>(place)];
    if (!known) {
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole
                   ? tr("Too many positions to work out here.")
                   : QVariant();
    }
    const RateGrid::Cell& cell = *known;
    switch (role) {
    case Qt::DisplayRole: {
        // Round the rate, but never up into a tier of points that the cell misses.
        const double shown = m_measure == Measure::WinRate ? cell.rate : gapOf(cell);
        const double rounded = std::round(1000 * shown) / 1000;
        const bool roundsIntoTier =
            m_measure == Measure::WinRate && pointsFor(rounded) > pointsFor(shown);
        return QString::number(100 * rounded - (roundsIntoTier ? 0.1 : 0), 'f', 1) +
               (cell.games > 0 ? "*" : "");
    }
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return description(index, cell);
    case BandRole:
        return static_cast<int>(
            m_measure == Measure::WinRate
                ? std::ranges::count_if(pointTiers,
                                        [&](Tier tier) { return cell.rate >= tier.rate; })
                : std::ranges::count_if(gapBands, [&](double gap) { return gapOf(cell) >= gap; }));
    default:
        return {};
    }
}

QVariant RateGridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return countText(orientation == Qt::Horizontal ? RateGrid::piles.at(section)
                                                   : RateGrid::sizes.at(section));
}

QString RateGridModel::bandTitle(int band) const {
    if (m_measure == Measure::GapToPerfect) {
        return band == 0 ? tr("as good") : tr("%1+ behind").arg(100 * gapBands.at(band - 1));
    }
    if (!m_grid.game->isTower()) {
        return (band == 0 ? tr("under %1") : tr("%1 or more"))
            .arg(percentText(pointTiers.at(std::max(0, band - 1)).rate, 0));
    }
    return band == 0 ? tr("0 points") : tierText(pointTiers.at(band - 1));
}

void RateGridModel::setMeasure(Measure measure) {
    m_measure = measure;
    allChanged();
}

void RateGridModel::setGrid(RateGrid grid) {
    m_grid = std::move(grid);
    allChanged();
}

QModelIndex RateGridModel::hardest() const {
    const auto worst = std::ranges::max_element(m_grid.cells, {}, significantGapOf);
    if (worst == m_grid.cells.end() || significantGapOf(*worst) < 1e-9) {
        return {};
    }
    const auto place = static_cast<int>(worst - m_grid.cells.begin());
    return index(place / columnCount(), place % columnCount());
}

QString RateGridModel::description(const QModelIndex& index, const RateGrid::Cell& cell) const {
    const QString own =
        tr("%1 of up to %2: %3 %4")
            .arg(countText(pilesAt(index), "pile"), countText(maxSizeAt(index)),
                 percentText(cell.rate),
                 cell.games == 0 ? tr("exactly") : tr("in %1").arg(countText(cell.games, "game")));
    return m_grid.game->isTower()
               ? tr("%1, %2. The best possible is %3, %4.")
                     .arg(own, countText(pointsFor(cell.rate), "point"), percentText(cell.bestRate),
                          countText(pointsFor(cell.bestRate), "point"))
               : tr("%1. There perfect wins %2.").arg(own, percentText(cell.bestRate));
}

void RateGridModel::allChanged() {
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

} // namespace playbench
