#pragma once

#include "models/balloons/BalloonModel.h"

#include <QGraphicsItem>

namespace playbench {

/// Its position is the balloon's centre.
class BalloonItem : public QGraphicsItem {
public:
    explicit BalloonItem(int number);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    int m_number;
};

/// Shreds that fly apart where a balloon was popped. It deletes itself when they have gone.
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

/// The last seconds, as a large digit behind the balloons that swells and fades once a second.
class CountdownItem : public QGraphicsPathItem {
public:
    explicit CountdownItem(const BalloonModel* model);

    void refresh();

private:
    const BalloonModel* m_model;
    int m_digit = 0;
};

} // namespace playbench
