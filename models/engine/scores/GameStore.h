#pragma once

#include "models/engine/scores/GameRecords.h"
#include "models/engine/scores/StoreConnection.h"

#include <QLockFile>

#include <functional>
#include <memory>
#include <mutex>
#include <set>

namespace playbench {

/// One window's row among the unfinished games. No other window resumes it while this lives.
struct GameSlot {
    QString id;
    std::unique_ptr<QLockFile> lock;
};

/// The scores and unfinished games of one user. Nothing here throws because of the file: trouble
/// becomes a notice, and a score that cannot be written is held until it can be.
/// The file is open only during a call, so any number of windows can share it.
/// One other thread may call keep() and forget().
class GameStore {
public:
    explicit GameStore(QString path) : m_path(std::move(path)) {}

    /// games.sqlite in the user's data folder.
    static GameStore& ofUser();

    void add(const BalloonScore& score);
    void add(const MemoryScore& score);

    /// All of them, oldest first, with those of other windows.
    template <typename Score>
    std::vector<Score> scores();

    /// When this fails it clears nothing, and always leaves a notice.
    template <typename Score>
    void clearScores();

    void keep(GameSlot& slot, const UnfinishedGame& game);
    void forget(GameSlot& slot);

    /// Offers `accept` the unfinished games that no window is playing, newest first, and returns
    /// the slot of the one it takes. One for which it throws InputError is set aside.
    std::optional<GameSlot> resume(const std::function<void(const UnfinishedGame&)>& accept);

    /// What the user has not yet been told, or nothing. Each trouble is told once.
    QString takeNotice();

private:
    template <typename Score>
    struct Scores {
        std::vector<Score> stored; ///< as last read
        std::vector<Score> waiting;

        std::vector<Score> all() const {
            std::vector<Score> both = stored;
            both.insert(both.end(), waiting.begin(), waiting.end());
            return both;
        }
    };

    using Access = StoreConnection::Access;
    using Work = std::function<void(const StoreConnection&)>;

    bool attempt(Access access, const Work& work);
    void transact(Access access, const Work& work);
    void recover(Access access, const Work& work);
    void setAside(const StoreError& damage);
    void writeWaitingScores();
    bool clearTable(const QString& table);
    std::optional<GameSlot> claim(const QString& id) const;

    QString m_path;
    std::recursive_mutex m_mutex; ///< for the file, and for the three members about trouble
    Scores<BalloonScore> m_balloons;
    Scores<MemoryScore> m_memory;
    QString m_trouble; ///< why the last attempt failed; empty if it did not
    std::set<StoreError::Kind> m_told;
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
