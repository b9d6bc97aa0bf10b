#pragma once

#include "views/balloons/BalloonItems.h"

#include <QGraphicsScene>

#include <map>

namespace playbench {

/// The exercise's `draw`: a picture of the world, in the world's own coordinates.
class BalloonScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit BalloonScene(const BalloonModel* model);

    const QStringList& words() const { return m_sign->lines(); }

    /// The cross-hair for playing by keyboard. Nothing hides it.
    void showAim(std::optional<QPointF> aim);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    void showWorld();
    void addBunch();

    const BalloonModel* m_model;
    SignItem* m_sign;
    QGraphicsPathItem* m_aim;
    QGraphicsItemGroup* m_bunch; // decorates the menu
    std::map<int, BalloonItem*> m_balloons;
};

} // namespace playbench
