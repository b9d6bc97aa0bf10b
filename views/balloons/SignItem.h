#pragma once

#include "models/balloons/BalloonModel.h"

#include <QGraphicsItem>

namespace playbench {

/// Draws the text over the sky: the score and the time during a game, and the menu otherwise.
class SignItem : public QGraphicsItem {
public:
    explicit SignItem(const BalloonModel* model);

    /// Reads the model again, and repaints only if the text or its area has changed.
    void refresh();

    /// Moves the menu left of the score table if `room` is true, and otherwise centres it.
    void makeRoomForScores(bool room);

    /// Returns the lines of text shown, for a screen reader.
    const QStringList& lines() const { return m_lines; }

    QRectF boundingRect() const override { return m_area; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QStringList currentLines() const;
    QRectF currentArea() const;
    void paintScoreAndTime(QPainter& painter) const;
    /// Paints the signboard that holds the menu between games.
    void paintBoard(QPainter& painter) const;

    const BalloonModel* m_model;
    QStringList m_lines;
    QRectF m_area;
    bool m_besideScores = false;
};

} // namespace playbench
