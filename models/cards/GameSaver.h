#pragma once

#include "models/cards/DeckModel.h"
#include "models/scores/BestScoresModel.h"

namespace playbench {

/// Saves a game of Memory at every flip, so that it survives a crash, and deletes it once it is
/// over or another is dealt. It also records the score of a game finished alone.
class GameSaver : public QObject {
    Q_OBJECT

public:
    GameSaver(DeckModel* deck, GameStore& store);
    ~GameSaver() override;

    /// Looks for the newest unfinished game in the background, and puts it on the board. The board
    /// stays as it is if the user has flipped a card or dealt by then.
    void resume();

    /// Returns the best scores among games with the current number of pairs.
    BestScoresModel* best() { return &m_best; }

signals:
    /// Emitted after each background task, when the store may have a new notice.
    void storeUsed();

private:
    /// Runs `change`, a write to the store, in the background. It replaces one still waiting.
    void changeStore(const std::function<void()>& change);
    void deleteSavedGame();
    void onDealt();
    void save();

    DeckModel* m_deck;
    GameStore& m_store;
    GameSlot m_slot; ///< used only by the tasks
    BestScoresOf<MemoryScore> m_best{m_store};
    std::uint64_t m_changes = 0; ///< counts the deals and flips
    TaskQueue& m_tasks = m_best.tasks();
};

} // namespace playbench
