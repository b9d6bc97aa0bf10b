#pragma once

#include "models/cards/DeckModel.h"
#include "views/cards/CardArt.h"

#include <QWidget>

namespace playbench {

/// Shows a tray for each player with the pairs taken so far, and highlights whose turn it is.
class PileStrip : public QWidget {
    Q_OBJECT

public:
    explicit PileStrip(const DeckModel* deck);

    /// Returns the rectangle of a player's pair. `pair` counts from 0, in the order taken.
    QRectF placeOf(int player, int pair) const;

    /// Hides the player's newest pair, which is still flying here, until land() is called.
    void expect(int player);

    /// Shows a pair that expect() hid.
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
    QPixmap m_picture; // a cache, since animations above repaint the strip on every frame
};

} // namespace playbench
