#include "models/cards/GameSaver.h"

namespace playbench {

GameSaver::GameSaver(DeckModel* deck, GameStore& store) : m_deck(deck), m_store(store) {
    connect(deck, &DeckModel::flipped, this, &GameSaver::save);
    connect(deck, &DeckModel::modelReset, this, &GameSaver::onDealt);
}

GameSaver::~GameSaver() {
    blockSignals(true);
    ++m_changes; // Nothing is resumed any more.
    m_tasks.waitUntilDone();
}

void GameSaver::resume() {
    m_tasks.run([this, changes = m_changes](const JobControl&) {
        UnfinishedGame found;
        const auto slot = std::make_shared<std::optional<GameSlot>>(
            m_store.resume([&](const UnfinishedGame& game) {
                DeckModel::checkResumable(game);
                found = game;
            }));
        return [this, changes, found, slot] {
            if (*slot && changes == m_changes) {
                m_deck->resume(found);
                // Resuming has queued the deletion of the game in the old slot.
                m_tasks.then([this, slot] { m_slot = std::move(**slot); });
            }
            emit storeUsed();
        };
    });
}

void GameSaver::changeStore(const std::function<void()>& change) {
    ++m_changes;
    m_tasks.addLatest([this, change] {
        return [this, change](const JobControl&) {
            change();
            return [this] { emit storeUsed(); };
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
