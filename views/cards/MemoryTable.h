#pragma once

#include "models/scores/BestScoresModel.h"
#include "views/cards/GatherLayer.h"
#include "views/cards/ResultCard.h"
#include "views/scores/Confetti.h"

namespace playbench {

/// All that lies on the table in a game of memory: piles, board and, at the end, the result.
class MemoryTable : public Card {
    Q_OBJECT

public:
    MemoryTable(DeckModel* deck, const BestScoresModel* best);

signals:
    void gameWanted(std::size_t pairs);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showResultWhenDue();

    DeckModel* m_deck;
    const BestScoresModel* m_best;
    BoardView* m_board;
    PileStrip* m_piles;
    GatherLayer* m_gathering;
    ResultCard* m_result;
    Confetti* m_confetti = new Confetti;
};

} // namespace playbench
