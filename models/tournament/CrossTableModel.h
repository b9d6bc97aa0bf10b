#pragma once

#include "models/tournament/EveningModel.h"

#include <QAbstractTableModel>

namespace playbench {

/// The standings and the cross table in one, as far as the evening has revealed them. There is a
/// row for each player, best first, and after the first columns one for each opponent, in the same
/// order.
class CrossTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Columns { Rank, Name, Wins, FirstOpponent };

    /// The row's share of the games against the column's player, from 0 to 1.
    static constexpr int shareRole = Qt::UserRole;

    explicit CrossTableModel(const EveningModel* evening);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

    /// The two who met in this cell; nothing for any other cell.
    std::optional<Pairing> pairingAt(const QModelIndex& index) const;

private:
    void follow();
    QString nameAt(int row) const;
    QVariant meeting(int row, int opponent, int role) const;

    const EveningModel* m_evening;
    EveningModel::Table m_standings;
};

} // namespace playbench
