#include "models/cards/GameKeeper.h"

namespace playbench {

GameKeeper::GameKeeper(DeckModel* deck, GameStore& store) : m_deck(deck), m_store(store) {
connect(deck, &DeckModel::flipped, this, &GameKeeper::save);
    connect(deck, &DeckModel::modelReset, this, &GameKeeper::noticeDeal);
}

GameKeeper::~GameKeeper() {
    blockSignals(true);
    m_writer.waitUntilDone();
}

bool GameKeeper::resume() {
    m_writer.waitUntilDone();
    auto slot = m_store.resume([this](const UnfinishedGame& game) { m_deck->resume(game); });
    if (slot) {
        m_writer.waitUntilDone(); // the deal has made it forget the game before
        m_slot = std::move(*slot);
    }
    return slot.has_value();
}

/// A change that has not begun is out of date, so this one replaces it.
void GameKeeper::changeStore(const std::function<void()>& change) {
    m_writer.addLatest([this, change] {
        return [this, change](const JobControl&) {
            change();
            return [this] { emit saveEnded(); };
        };
    });
}

void GameKeeper::forgetGame() {
    changeStore([this] { m_store.forget(m_slot); });
}

void GameKeeper::noticeDeal() {
    forgetGame();
    m_best.rankOnly([pairs = m_deck->game().pairCount()](const MemoryScore& score) {
        return std::cmp_equal(score.pairs, pairs);
    });
}

void GameKeeper::save() {
    const MemoryGame& game = m_deck->game();
    if (!game.isOver()) {
        changeStore([this, saved = m_deck->saved()] { m_store.keep(m_slot, saved); });
return;
    }
    forgetGame();
    if (game.players() == 1) {
        m_best.add({QDateTime::currentDateTimeUtc(), game.pairsOf(0), game.turns(),
                    game.turnsOnSeenCards(), m_deck->settings().seed});
    }
}

} // namespace playbench
