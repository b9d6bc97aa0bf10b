#pragma once

#include "models/engine/nim/Gauntlet.h"
#include "models/support/JobWatcher.h"
#include "models/support/TableModel.h"

namespace playbench {

/// A window on the games of a gauntlet, which may be far more than a table view can hold.
/// Rows are worked out in the background, since a single game can take any time.
class GameTableModel : public TableModel {
    Q_OBJECT

public:
    static constexpr std::uint64_t windowSize = 200;
    enum Columns { Number, Tower, Starter, Winner };

    explicit GameTableModel(QObject* parent = nullptr);

    /// Empties the table, for a new gauntlet.
    void setFinder(GameFinder finder);
    void setPlayed(std::uint64_t games);

    std::uint64_t played() const { return m_played; }
    std::uint64_t firstGame() const { return m_first; }

    /// Moves the window, if need be, so that it holds this game.
    void reveal(std::uint64_t number);

    /// Answers with `found` or `missing`.
    void fetch(std::uint64_t number);

signals:
    void found(const std::shared_ptr<const playbench::GameRecord>& record);
    void missing(std::uint64_t number);
    void windowChanged();

private:
    using Rows = std::vector<QStringList>;

    std::size_t rows() const override { return m_rows.size(); }
    QString text(std::size_t row, int column) const override { return m_rows[row].at(column); }
    void loadWindow();
    void loadPlayedRows();
    void appendLoadedRows();

    GameFinder m_finder;
    std::uint64_t m_played = 0;
    std::uint64_t m_first = 0;
    std::uint64_t m_wanted = 0;
    Rows m_rows;
    WatchedJob<Rows> m_loader;
    WatchedJob<std::shared_ptr<const GameRecord>> m_fetcher;
};

} // namespace playbench
