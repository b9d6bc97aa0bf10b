#include "models/cards/GameKeeper.h"

namespace playbench {

GameKeeper::GameKeeper(DeckModel* deck, GameStore& store) : m_deck(deck), m_store(store) {
    connect(deck, &DeckModel::flipped, this, &GameKeeper::save);
    connect(deck, &DeckModel::modelReset, this, [this] { m_store.forget(m_slot); });
}

bool GameKeeper::resume() {
    auto slot = m_store.resume([this](const UnfinishedGame& game) { m_deck->resume(game); });
    if (slot) {
        m_slot = std::move(*slot);
    }
    return slot.has_value();
}

void GameKeeper::save() {
    if (m_deck->game().isOver()) {
        m_store.forget(m_slot);
    } else {
        m_store.keep(m_slot, m_deck->saved());
    }
}

} // namespace playbench
