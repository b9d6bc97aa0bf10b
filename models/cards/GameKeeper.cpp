#include "models/cards/GameKeeper.h"

namespace playbench {

GameKeeper::GameKeeper(DeckModel* deck, GameStore& store) : m_deck(deck), m_store(store) {
    m_writer.setMaxThreadCount(1);
    connect(deck, &DeckModel::flipped, this, &GameKeeper::save);
    connect(deck, &DeckModel::modelReset, this, &GameKeeper::noticeDeal);
}

bool GameKeeper::resume() {
    m_writer.waitForDone();
    auto slot = m_store.resume([this](const UnfinishedGame& game) { m_deck->resume(game); });
    if (slot) {
        m_slot = std::move(*slot);
    }
    return slot.has_value();
}

void GameKeeper::forgetGame() {
    m_writer.clear();
    m_writer.waitForDone();
    m_store.forget(m_slot);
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
        m_writer.clear(); // a save that has not begun is out of date
        return m_writer.start([this, saved = m_deck->saved()] {
            m_store.keep(m_slot, saved);
            QMetaObject::invokeMethod(this, &GameKeeper::saveEnded);
        });
    }
    forgetGame();
    if (game.players() == 1) {
        m_best.add({QDateTime::currentDateTimeUtc(), game.pairsOf(0), game.turns(),
                    game.turnsOnSeenCards(), m_deck->settings().seed});
    }
}

} // namespace playbench
