#pragma once

#include "models/nim/gauntlet/GauntletModel.h"

#include <QWidget>

namespace playbench {

/// A tile for each of the first games, grouped by how it went for Left, over a key with the counts
/// of all. The tiles shrink to make room as games finish.
class GameWall : public QWidget {
    Q_OBJECT

public:
    explicit GameWall(GauntletModel* gauntlet);

    /// Catches up with the gauntlet. Until then it shows what it had, so that it agrees with the
    /// arena.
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
        int room; ///< for so many tiles
    };

    QString labelOf(GameKind kind) const;
    int placeOf(std::uint64_t game) const;
    QRectF tileArea() const;
    Grid grid() const;
    std::optional<std::uint64_t> gameAt(QPointF point) const;
    void pointAt(std::optional<std::uint64_t> game);
    QString note() const;
    QColor colourFor(GameKind kind) const;
    void drawTile(QPainter& painter, const QRectF& tile, GameKind kind) const;
    void drawTiles(QPainter& painter) const;
    void drawMarkedTile(QPainter& painter, std::optional<std::uint64_t> game) const;
    void drawKey(QPainter& painter) const;

    GauntletModel* m_gauntlet;
    Explanation m_counts;
    std::vector<GameKind> m_kinds; ///< by game
    std::vector<int> m_games;      ///< in the order of their tiles
    std::optional<std::uint64_t> m_pointedAt;
};

} // namespace playbench
