#pragma once

#include "models/cards/DeckModel.h"
#include "models/storage/GameStore.h"

namespace playbench {

/// Saves a game of memory at every flip, so that it outlasts even a crash, and forgets it once it
/// is over or another is dealt.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    GameKeeper(DeckModel* deck, GameStore& store);

    /// Puts the newest unfinished game on the board. Returns false when there is none.
    bool resume();

private:
    void save();

    DeckModel* m_deck;
    GameStore& m_store;
    GameSlot m_slot;
};

} // namespace playbench
