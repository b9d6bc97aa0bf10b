#pragma once

#include "models/balloons/BalloonsOnStudentCode.h"

#include <QGraphicsItem>
#include <QImage>

namespace playbench {

/// Paints the Image that the student's `draw` returned for the current frame.
class FrameItem : public QGraphicsItem {
public:
    explicit FrameItem(const BalloonsOnStudentCode* game) : m_game(game) {}

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintShape(QPainter& painter, const BalloonFrame::Shape& shape);
    const QImage& pictureAt(const QString& path);

    const BalloonsOnStudentCode* m_game;
    QMap<QString, QByteArray> m_files; // the files that m_pictures were decoded from
    QMap<QString, QImage> m_pictures;
};

/// Marks where the student's getX and getY put each balloon, and the last click with its change in
/// score.
class PositionsItem : public QGraphicsItem {
public:
    explicit PositionsItem(const BalloonsOnStudentCode* game) : m_game(game) {}

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const BalloonsOnStudentCode* m_game;
};

} // namespace playbench
