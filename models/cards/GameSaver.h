#pragma once

#include "models/cards/DeckModel.h"
#include "models/scores/BestScoresModel.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// Saves a game of Memory at every flip, so that it survives a crash, and deletes it once it is
/// over or another is dealt. It also records the score of a game finished alone.
class GameSaver : public QObject {
    Q_OBJECT

public:
    GameSaver(DeckModel* deck, GameStore& store);
    ~GameSaver() override;

    /// Puts the newest unfinished game on the board. Returns false when there is none.
    bool resume();

    /// Returns the best scores among games with the current number of pairs.
    BestScoresModel* best() { return &m_best; }

signals:
    /// Emitted after each background write, when the store may have a new notice.
    void saveEnded();

private:
    /// Runs `change`, a write to the store, in the background. It replaces one still waiting.
    void changeStore(const std::function<void()>& change);
    void deleteSavedGame();
    void onDealt();
    void save();

    DeckModel* m_deck;
    GameStore& m_store;
    GameSlot m_slot;
    BestScoresOf<MemoryScore> m_best{m_store};
    TaskQueue m_writer;
};

} // namespace playbench
