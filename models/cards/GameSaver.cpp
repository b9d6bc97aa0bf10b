#include "models/cards/GameSaver.h"

namespace playbench {

GameSaver::GameSaver(DeckModel* deck, GameStore& store) : m_deck(deck), m_store(store) {
    connect(deck, &DeckModel::flipped, this, &GameSaver::save);
    connect(deck, &DeckModel::modelReset, this, &GameSaver::onDealt);
}

GameSaver::~GameSaver() {
    blockSignals(true);
    m_writer.waitUntilDone();
}

bool GameSaver::resume() {
    m_writer.waitUntilDone();
    auto slot = m_store.resume([this](const UnfinishedGame& game) { m_deck->resume(game); });
    if (slot) {
        m_writer.waitUntilDone(); // resuming queued the previous game's deletion
        m_slot = std::move(*slot);
    }
    return slot.has_value();
}

/// Runs `change` in the background. It replaces any queued change, which is now out of date.
void GameSaver::changeStore(const std::function<void()>& change) {
    m_writer.addLatest([this, change] {
        return [this, change](const JobControl&) {
            change();
            return [this] { emit saveEnded(); };
        };
    });
}

void GameSaver::deleteSavedGame() {
    changeStore([this] { m_store.deleteGame(m_slot); });
}

void GameSaver::onDealt() {
    deleteSavedGame();
    m_best.setFilter([pairs = m_deck->game().pairCount()](const MemoryScore& score) {
        return std::cmp_equal(score.pairs, pairs);
    });
}

void GameSaver::save() {
    const MemoryGame& game = m_deck->game();
    if (!game.isOver()) {
        changeStore([this, saved = m_deck->saved()] { m_store.saveGame(m_slot, saved); });
        return;
    }
    deleteSavedGame();
    if (game.players() == 1) {
        m_best.add({QDateTime::currentDateTimeUtc(), game.pairsOf(0), game.turns(),
                    game.turnsOnSeenCards(), m_deck->settings().seed});
    }
}

} // namespace playbench
