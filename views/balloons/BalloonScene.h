#pragma once

#include "views/balloons/BalloonItems.h"
#include "views/balloons/SignItem.h"

#include <QGraphicsScene>

#include <map>

namespace playbench {

/// Shows a BalloonModel in the world's own coordinates, as the exercise's `draw` would.
class BalloonScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit BalloonScene(const BalloonModel* model);

    /// Returns the lines of text in the scene, for a screen reader.
    const QStringList& words() const { return m_sign->lines(); }

    /// Moves the keyboard cross-hair to `aim`, or hides it if `aim` is nullopt.
    void showAim(std::optional<QPointF> aim);

    /// If `room` is true, moves the menu left to make room for the score table.
    void makeRoomForScores(bool room);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    void showWorld();
    void addCrossHair();
    /// Adds a decorative bunch of balloons tied at `knot`. `firstNumber` picks their colours.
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
