#pragma once

#include "models/balloons/BalloonsOnCode.h"

#include <QGraphicsItem>
#include <QImage>

namespace playbench {

/// The Image that the student's draw gave for the present frame.
class FrameItem : public QGraphicsItem {
public:
    explicit FrameItem(const BalloonsOnCode* game) : m_game(game) {}

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintShape(QPainter& painter, const BalloonFrame::Shape& shape);
    const QImage& pictureAt(const QString& path);

    const BalloonsOnCode* m_game;
    QMap<QString, QByteArray> m_files; // those that m_pictures were read from
    QMap<QString, QImage> m_pictures;
};

/// Where getX and getY say that each balloon is, and the last click with the score's change.
class PositionsItem : public QGraphicsItem {
public:
    explicit PositionsItem(const BalloonsOnCode* game) : m_game(game) {}

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const BalloonsOnCode* m_game;
};

} // namespace playbench
