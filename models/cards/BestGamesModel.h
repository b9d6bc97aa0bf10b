#pragma once

#include "models/cards/DeckModel.h"
#include "models/storage/GameStore.h"
#include "models/support/TableModel.h"

namespace playbench {

/// The ten best games played alone on a board of the deck's size. It records each as it ends.
class BestGamesModel : public TableModel {
    Q_OBJECT

public:
    enum Columns { Rank, Turns, When };

    BestGamesModel(const DeckModel* deck, GameStore& store, QObject* parent = nullptr);

    /// Where the game that has just ended stands, if it is among the ten.
    std::optional<int> latestRow() const { return rowOf(m_latest, m_best); }

    /// These two cover boards of every size.
    std::string csv() const { return scoresCsv(m_store.memoryScores()); }
    void clear();

    /// Reads the store again, which another window may have added to.
    void refresh();

protected:
    std::size_t rows() const override { return m_best.size(); }
    QString text(std::size_t row, int column) const override;

private:
    void recordIfOver();

    const DeckModel* m_deck;
    GameStore& m_store;
    std::vector<MemoryScore> m_best;
    std::optional<MemoryScore> m_latest;
};

} // namespace playbench
