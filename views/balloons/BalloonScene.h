#pragma once

#include "views/balloons/BalloonItems.h"
#include "views/balloons/SignItem.h"

#include <QGraphicsScene>

#include <map>

namespace playbench {

/// The exercise's `draw`: a picture of the world, in the world's own coordinates.
class BalloonScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit BalloonScene(const BalloonModel* model);

    const QStringList& words() const { return m_sign->lines(); }

    /// The cross-hair for playing by keyboard. Without a position, it is hidden.
    void showAim(std::optional<QPointF> aim);

    /// Clears the right of the menu.
    void makeRoomForScores(bool room);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    void showWorld();
    void addCrossHair();
    QGraphicsItem* addBunch(QPointF knot, int firstNumber);

    const BalloonModel* m_model;
    SignItem* m_sign;
    CountdownItem* m_countdown;
    QGraphicsItemGroup* m_aim;
    QGraphicsItem* m_leftBunch; // these two decorate the menu
    QGraphicsItem* m_rightBunch;
    std::map<int, BalloonItem*> m_balloons;
};

} // namespace playbench
