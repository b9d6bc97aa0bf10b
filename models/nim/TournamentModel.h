#pragma once

#include "models/engine/nim/Tournament.h"
#include "models/nim/Duel.h"
#include "models/nim/PlayerNames.h"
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

    /// The last entries are those of `players`, and any before them are teams. Throws InputError.
    void start(const std::vector<Entry>& entries, const TournamentSettings& settings,
               const QStringList& players = {});
    void stop();

    bool isRunning() const { return m_job.isWatching(); }
    double progress() const { return m_progress; }

    /// "Polite Otter wins", or who shares the lead; or what went wrong.
    QString headline() const;
    QStringList remarks() const;

    PlayerNames* names() { return &m_names; }

    /// The players of two rows, on this tournament's towers.
    Duel duel(int row, int opponent) const;

signals:
    void changed();

private:
    void poll();
    void showAll();
    QString nameAt(int row) const { return shownName(m_standings.at(row).player); }
    QString shownName(std::size_t entry) const;
    QString rankAt(int row) const;
    QVariant meeting(int row, int opponent, int role) const;

    std::vector<Entry> m_entries;
    QStringList m_players;
    TournamentSettings m_settings;
    TournamentResult m_result;
    std::vector<TournamentResult::Standing> m_standings;
    PlayerNames m_names; ///< a row for each entry that plays
    double m_progress = 0;
    QString m_failure;
    WatchedJob<TournamentResult> m_job;
};

} // namespace playbench
