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
public:
    explicit BurstItem(int number);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    int m_number;
    qreal m_progress = 0;
};

/// The words over the sky: the score and the time in a game, the menu otherwise.
class SignItem : public QGraphicsItem {
public:
    explicit SignItem(const BalloonModel* model) : m_model(model) {}

    /// Repaints only when the words have changed.
    void refresh();

    /// All that it says, for a screen reader.
    const QStringList& lines() const { return m_lines; }

    QRectF boundingRect() const override { return m_area; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const BalloonModel* m_model;
    QStringList m_lines;
    QRectF m_area;
};

} // namespace playbench
