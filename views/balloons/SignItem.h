#pragma once

#include "models/balloons/BalloonModel.h"

#include <QGraphicsItem>

namespace playbench {

/// The words over the sky: the score and the time in a game, the menu otherwise.
class SignItem : public QGraphicsItem {
public:
    explicit SignItem(const BalloonModel* model);

    /// Repaints only when the words have changed.
    void refresh();

    /// The menu stands in the middle, or to the left when the best scores stand beside it.
    void makeRoomForScores(bool room);

    /// All that it says, for a screen reader.
    const QStringList& lines() const { return m_lines; }

    QRectF boundingRect() const override { return m_area; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QStringList currentLines() const;
    QRectF currentArea() const;
    void paintScoreAndTime(QPainter& painter) const;
    void paintBoard(QPainter& painter) const;

    const BalloonModel* m_model;
    QStringList m_lines;
    QRectF m_area;
    bool m_besideScores = false;
};

} // namespace playbench
