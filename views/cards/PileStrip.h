#pragma once

#include "models/cards/DeckModel.h"
#include "views/cards/CardArt.h"

#include <QWidget>

namespace playbench {

/// A tray for each player, with the pairs taken so far. The tray of the one to move is marked.
class PileStrip : public QWidget {
    Q_OBJECT

public:
    explicit PileStrip(const DeckModel* deck);

    /// Where a player's pair lies, counting from 0 in the order taken.
    QRectF placeOf(int player, int pair) const;

    /// A pair that is still flying here is not drawn until it has landed.
    void expect(int player);
    void land(int player);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void redraw();
    QRectF trayOf(int player) const;
    void paintTray(QPainter& painter, int player);

    const DeckModel* m_deck;
    std::array<int, 2> m_flying{};
    CardArt m_art;
    QPixmap m_picture; // cards and confetti fly over it, a frame at a time
};

} // namespace playbench
