#pragma once

#include "models/balloons/BalloonModel.h"

#include <QGraphicsItem>

namespace playbench {

/// Draws one balloon, centred on the item's position. `number` sets its colour and stacking order.
class BalloonItem : public QGraphicsItem {
public:
    explicit BalloonItem(int number);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    int m_number;
};

/// Animates the shreds of a popped balloon, and deletes itself when the animation ends.
class BurstItem : public QGraphicsObject {
    Q_OBJECT

public:
    explicit BurstItem(int number);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    int m_number;
    qreal m_progress = 0;
};

/// Shows a game's last seconds as a large digit behind the balloons, which swells and fades.
class CountdownItem : public QGraphicsPathItem {
public:
    explicit CountdownItem(const BalloonModel* model);

    void refresh();

private:
    const BalloonModel* m_model;
    int m_digit = 0;
};

} // namespace playbench
