#pragma once

#include "models/scores/BestScoresModel.h"
#include "views/cards/PairFlightLayer.h"
#include "views/cards/ResultCard.h"
#include "views/scores/Confetti.h"

namespace playbench {

/// The playing area of Memory: the piles, the board and, once the game is over, the result.
class MemoryTable : public Card {
    Q_OBJECT

public:
    MemoryTable(DeckModel* deck, const BestScoresModel* best);

signals:
    /// Emitted when the user asks for another game with this many pairs.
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
    PairFlightLayer* m_flightLayer;
    ResultCard* m_result;
    Confetti* m_confetti = new Confetti;
};

} // namespace playbench
