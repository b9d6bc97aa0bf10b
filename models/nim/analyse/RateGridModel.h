#pragma once

#include "models/engine/nim/analyse/RateGrid.h"

#include <QAbstractTableModel>

namespace playbench {

/// A player's win rates as a heat map, with a row for each largest pile size and a column for each
/// number of piles.
class RateGridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Measure { WinRate, GapToPerfect };
    enum Role { BandRole = Qt::UserRole };

    /// The number of colour bands. A cell's band depends on its points, or on its gap to perfect.
    static constexpr int bands = 5;
    /// Returns the legend's label for one of the heat map's colours.
    QString bandTitle(int band) const;

    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

    static std::uint64_t pilesAt(const QModelIndex& index) {
        return RateGrid::piles.at(index.column());
    }
    /// Returns the largest pile size, in sticks, of the cell's row.
    static std::uint64_t maxSizeAt(const QModelIndex& index) {
        return RateGrid::sizes.at(index.row());
    }

    Measure measure() const { return m_measure; }
    void setMeasure(Measure measure);
    void setGrid(RateGrid grid);

    /// Returns the cell where the player is furthest behind the perfect player, or an invalid index
    /// if it is behind nowhere.
    QModelIndex hardest() const;

    /// Returns the player's win rate in a cell, which must have been computed.
    double rateAt(const QModelIndex& index) const {
        return m_grid.cells
            .at(static_cast<std::size_t>(index.row()) * RateGrid::piles.size() +
                static_cast<std::size_t>(index.column()))
            .value()
            .rate;
    }

private:
    QString description(const QModelIndex& index, const RateGrid::Cell& cell) const;
    void allChanged();

    RateGrid m_grid;
    Measure m_measure = Measure::WinRate;
};

} // namespace playbench
