#pragma once

#include "models/engine/nim/gauntlet/Gauntlet.h"
#include "models/nim/Commentary.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// A table of up to `windowSize` games of a gauntlet, which may have far more than a view can hold.
/// While it shows the latest games, it follows the run. Rows are found in the background, because
/// one game can take any time.
class GameTableModel : public TableModel {
    Q_OBJECT

public:
    static constexpr std::size_t windowSize = 200;
    enum Columns { Number, Tower, Starter, Winner, Reason };

    GameTableModel();

    /// Empties the table for a new gauntlet, whose games `finder` looks up.
    void setFinder(GameFinder finder);

    /// Sets the counts of the games played so far, and fetches new rows if following the run.
    void setPlayed(const Explanation& played);
    void setNames(const SideNames& names);

    /// Shows only the games with this outcome for Left, or all games for nullopt.
    void setFilter(std::optional<GameKind> kind);

    /// Says whether a view of the table is visible. New games are fetched only while one is.
    void setWatched(bool watched);

    std::uint64_t played() const { return count(std::nullopt); }
    /// Returns how many games had this outcome for Left, or how many were played for nullopt.
    std::uint64_t count(std::optional<GameKind> kind) const;
    /// Returns the number, from 0, of the game in this row.
    std::uint64_t numberAt(int row) const { return m_rows.at(row).number; }

    /// Returns whether the table shows the latest games, and adds new ones as they are played.
    bool isFollowing() const { return m_following; }
    bool isSearching() const { return m_search.isBusy(); }
    bool hasEarlier() const { return !m_rows.empty() && !m_atStart && m_rows.front().number > 0; }

    /// These three load other rows: from a given game on, before the first row, or after the last.
    void showFrom(std::uint64_t number);
    void showEarlier();
    void showLater();

signals:
    /// Emitted when the rows, the counts or the state of the search may have changed.
    void windowChanged();

private:
    struct Row {
        std::uint64_t number;
        QString tower;
        Side starter;
        Side winner;
        Ending ending;
        GameKind loss;
        /// Whether best play is known for the game's position.
        bool isSolved;
    };
    using Rows = std::vector<Row>;

    enum class Purpose { Follow, Earlier, Later };

    std::size_t rows() const override { return m_rows.size(); }
    QString text(std::size_t row, int column) const override;
    void clear();
    /// Fetches the newly played games, if the table is visible and shows the latest ones.
    void follow();
    /// Looks in the background for up to `most` of `games` that pass the filter.
    void search(Purpose purpose, Chunk games, std::uint64_t most);
    void addFound(Purpose purpose, const Rows& found);

    GameFinder m_finder;
    Explanation m_played;
    SideNames m_names;
    std::optional<GameKind> m_filter;
    Rows m_rows;
    bool m_watched = false;
    bool m_following = true;
    bool m_atStart = false;

    /// How many games had been played at the last search, and how many of them pass the filter.
    std::uint64_t m_seen = 0;
    std::uint64_t m_seenPassing = 0;

    TaskQueue m_search;
};

} // namespace playbench
