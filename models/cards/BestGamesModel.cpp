#include "models/cards/BestGamesModel.h"

#include "models/runs/Wording.h"

namespace playbench {

BestGamesModel::BestGamesModel(const DeckModel* deck, GameStore& store, QObject* parent)
    : TableModel({{tr("Rank"), Qt::AlignRight},
                  {tr("Turns"), Qt::AlignRight},
                  {tr("When"), Qt::AlignRight}},
                 parent),
      m_deck(deck), m_store(store) {
    connect(deck, &DeckModel::flipped, this, &BestGamesModel::recordIfOver);
    connect(deck, &DeckModel::modelReset, this, [this] {
        m_latest.reset();
        refresh();
    });
}

void BestGamesModel::clear() {
    m_store.clearMemoryScores();
    refresh();
}

void BestGamesModel::refresh() {
    std::vector<MemoryScore> games = m_store.memoryScores();
    std::erase_if(games, [this](const MemoryScore& game) {
        return std::cmp_not_equal(game.pairs, m_deck->game().pairCount());
    });
    beginResetModel();
    m_best = tenBest(std::move(games));
    endResetModel();
}

QString BestGamesModel::text(std::size_t row, int column) const {
    if (column == When) {
        return whenText(m_best[row].finished);
    }
    return column == Rank ? countText(row + 1) : countText(m_best[row].turns);
}

void BestGamesModel::recordIfOver() {
    const MemoryGame& game = m_deck->game();
    if (game.isOver() && game.players() == 1) {
        m_latest = {QDateTime::currentDateTimeUtc(), game.pairsOf(0), game.turns(),
                    game.turnsOnSeenCards(), m_deck->settings().seed};
        m_store.add(*m_latest);
        refresh();
    }
}

} // namespace playbench
