#pragma once

#include "models/nim/gauntlet/GauntletModel.h"

#include <QWidget>

namespace playbench {

/// Draws a clickable tile for each of a gauntlet's first games, grouped by Left's outcome, above a
/// legend that counts all games. The tiles shrink as more games finish.
class GameWall : public QWidget {
    Q_OBJECT

public:
    explicit GameWall(GauntletModel* gauntlet);

    /// Copies the gauntlet's latest results. The wall changes only on this call, so that it stays
    /// in step with the arena.
    void refresh();

    QRectF tileOf(std::uint64_t game) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grid {
        QPointF corner;
        int columns;
        qreal pitch;
        int room; ///< How many tiles the grid has room for.
    };

    QString labelOf(GameKind kind) const;
    /// Returns the index of the game's tile in the wall.
    int placeOf(std::uint64_t game) const;
    QRectF tileArea() const;
    Grid grid() const;
    std::optional<std::uint64_t> gameAt(QPointF point) const;
    void setHovered(std::optional<std::uint64_t> game);
    /// Returns the wall's caption, which describes the hovered game if there is one.
    QString note() const;
    QColor colourFor(GameKind kind) const;
    void drawTile(QPainter& painter, const QRectF& tile, GameKind kind) const;
    void drawTiles(QPainter& painter) const;
    void drawMarkedTile(QPainter& painter, std::optional<std::uint64_t> game) const;
    void drawLegend(QPainter& painter) const;

    GauntletModel* m_gauntlet;
    Explanation m_counts;
    std::vector<GameKind> m_kinds; ///< Indexed by game number.
    std::vector<int> m_games;      ///< Game numbers, in the order of their tiles.
    std::optional<std::uint64_t> m_hovered;
};

} // namespace playbench
