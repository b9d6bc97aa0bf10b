#pragma once

#include "models/tournament/TournamentEveningModel.h"

#include <QAbstractTableModel>

namespace playbench {

/// A table of the league results revealed so far. Each row is a player, best first. After the rank,
/// name and wins, there is a column for each opponent, in the same order.
class CrossTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Columns { Rank, Name, Wins, FirstOpponent };

    /// The role for the share of games, from 0 to 1, that the row's player won against the
    /// column's.
    static constexpr int shareRole = Qt::UserRole;

    explicit CrossTableModel(const TournamentEveningModel* evening);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

    /// Returns the two players of a cell, or nullopt if the cell shows no games between two
    /// players.
    std::optional<Pairing> pairingAt(const QModelIndex& index) const;

private:
    void refresh();
    QString nameAt(int row) const;
    QVariant pairingData(int row, int opponent, int role) const;

    const TournamentEveningModel* m_evening;
    TournamentEveningModel::Table m_standings;
};

} // namespace playbench
