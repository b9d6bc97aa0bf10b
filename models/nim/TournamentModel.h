#pragma once

#include "models/engine/nim/Tournament.h"
#include "models/support/JobWatcher.h"

#include <QAbstractTableModel>

namespace playbench {

/// The standings and the cross table in one: a row for each player, best first, and after the
/// first columns one for each opponent, in the same order.
class TournamentModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Columns { Rank, Name, Wins, FirstOpponent };

    /// The row's share of the games against the column's player, from 0 to 1.
    static constexpr int shareRole = Qt::UserRole;

    explicit TournamentModel(QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

    /// Throws InputError.
    void start(const std::vector<Entry>& entries, const TournamentSettings& settings);
    void stop();

    bool isRunning() const { return m_job.isWatching(); }
    double progress() const { return m_progress; }

    /// "Polite Otter wins", or who shares the lead; or what went wrong.
    QString headline() const;
    QStringList remarks() const { return m_result.remarks(); }

signals:
    void changed();

private:
    void poll();
    QString nameAt(int row) const;
    QString rankAt(int row) const;
    QVariant meeting(int row, int opponent, int role) const;

    TournamentResult m_result;
    std::vector<TournamentResult::Standing> m_standings;
    double m_progress = 0;
    QString m_failure;
    WatchedJob<TournamentResult> m_job;
};

} // namespace playbench
