#pragma once

#include "models/cards/DeckModel.h"
#include "models/scores/BestScoresModel.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// Saves a game of memory at every flip, so that it outlasts even a crash, and forgets it once it
/// is over or another is dealt. A game played alone then leaves a score.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    GameKeeper(DeckModel* deck, GameStore& store);
    ~GameKeeper() override;

    /// Puts the newest unfinished game on the board. Returns false when there is none.
    bool resume();

    /// Of the games on a board of the deck's size.
    BestScoresModel* best() { return &m_best; }

signals:
    /// The store may have a notice.
    void saveEnded();

private:
    void changeStore(const std::function<void()>& change);
    void forgetGame();
    void noticeDeal();
    void save();

    DeckModel* m_deck;
    GameStore& m_store;
    GameSlot m_slot;
    BestScoresOf<MemoryScore> m_best{m_store};
    TaskQueue m_writer;
};

} // namespace playbench
