#pragma once

#include "views/cards/BoardView.h"
#include "views/cards/PileStrip.h"
#include "views/scene/Tween.h"

#include <memory>

namespace playbench {

/// A transparent overlay that animates each matched pair from the board to its player's pile.
/// Clicks pass through it, so play goes on meanwhile.
class PairFlightLayer : public QWidget {
    Q_OBJECT

public:
    PairFlightLayer(const DeckModel* deck, const BoardView* board, PileStrip* piles);

    /// Returns whether no pair is being animated.
    bool isStill() const;

signals:
    /// Emitted when a pair reaches its pile.
    void landed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Flight {
        std::array<int, 2> rows;
        int player;
        int pair; ///< its number in the player's pile
        std::unique_ptr<Tween> tween;
    };

    void launch(int firstRow, int secondRow, int player);
    void paintCard(QPainter& painter, const Flight& flight, int row);
    QRectF fromWidget(const QWidget* widget, const QRectF& area) const;

    const DeckModel* m_deck;
    const BoardView* m_board;
    PileStrip* m_piles;
    std::vector<Flight> m_flights;
    CardArt m_art;
};

} // namespace playbench
