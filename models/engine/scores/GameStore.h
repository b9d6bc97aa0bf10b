#pragma once

#include "models/engine/scores/GameRecords.h"
#include "models/engine/scores/StoreConnection.h"

#include <QLockFile>

#include <functional>
#include <memory>
#include <mutex>
#include <set>

namespace playbench {

/// The id of a window's saved game, with a lock that stops other windows from resuming that game.
struct GameSlot {
    QString id;
    std::unique_ptr<QLockFile> lock;
};

/// Stores one user's scores and unfinished games in an SQLite file. File errors are never thrown:
/// they become notices, and a score that cannot be written stays in memory until it can be. The
/// file is open only during a call, so several windows can share it. A call can wait seconds for
/// another window, so pages call from background threads.
class GameStore {
public:
    explicit GameStore(QString path) : m_path(std::move(path)) {}

    /// Returns the store for games.sqlite in the user's data folder.
    static GameStore& ofUser();

    void add(const BalloonScore& score);
    void add(const MemoryScore& score);

    /// Returns all scores of one game, oldest first, including those that other windows added.
    template <typename Score>
    std::vector<Score> scores();

    /// Deletes all scores of one game. On failure it deletes none, and always adds a notice.
    template <typename Score>
    void clearScores();

    /// Saves the game in the slot's row. An empty slot first gets a new id and its lock.
    void saveGame(GameSlot& slot, const UnfinishedGame& game);

    /// Deletes the slot's saved game and, if that succeeds, empties the slot.
    void deleteGame(GameSlot& slot);

    /// Calls `accept` with the newest saved game that no window is playing, and returns its slot,
    /// or nullopt if there is none. If `accept` throws InputError, that game is marked as set aside
    /// and the next is tried.
    std::optional<GameSlot> resume(const std::function<void(const UnfinishedGame&)>& accept);

    /// Returns and clears the messages that the user has not seen yet, or returns an empty string.
    /// Each problem is reported once.
    QString takeNotice();

private:
    template <typename Score>
    struct Scores {
        std::vector<Score> stored;  ///< a cache of the last successful read
        std::vector<Score> waiting; ///< not written to the file yet

        std::vector<Score> all() const {
            std::vector<Score> both = stored;
            both.insert(both.end(), waiting.begin(), waiting.end());
            return both;
        }
    };

    using Access = StoreConnection::Access;
    using Work = std::function<void(const StoreConnection&)>;

    /// Runs `work` in a transaction, replacing the file if it is damaged. On failure, returns false
    /// and adds a notice, unless that kind of error has been reported already.
    bool attempt(Access access, const Work& work);
    void transact(Access access, const Work& work);
    /// Retries `work`, on a new database file if the old one is still damaged.
    void recover(Access access, const Work& work);

    /// Renames the damaged file by appending `.damaged-N`, and adds a notice.
    void setAside(const StoreError& damage);
    void writeWaitingScores();
    bool clearTable(const QString& table);

    /// Locks the saved game with this id, or returns nullopt if another window holds its lock.
    std::optional<GameSlot> claim(const QString& id) const;

    QString m_path;
    std::recursive_mutex m_mutex; ///< guards the file and the members below
    Scores<BalloonScore> m_balloons;
    Scores<MemoryScore> m_memory;
    QString m_lastError; ///< why the last attempt failed; empty if it did not
    std::set<StoreError::Kind> m_reportedErrors;
    QStringList m_notices;
};

template <>
std::vector<BalloonScore> GameStore::scores();
template <>
std::vector<MemoryScore> GameStore::scores();
template <>
void GameStore::clearScores<BalloonScore>();
template <>
void GameStore::clearScores<MemoryScore>();

} // namespace playbench
