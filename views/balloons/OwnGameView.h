#pragma once

#include "views/balloons/FrameItem.h"
#include "views/scene/SceneView.h"

namespace playbench {

/// The student's game. It gives that game the mouse's events, and clicks by the keyboard too.
class OwnGameView : public SceneView {
    Q_OBJECT

public:
    explicit OwnGameView(BalloonsOnCode* game);

    void showPositions(bool shown) { m_positions->setVisible(shown); }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void tell(const QString& kinds, const QMouseEvent& event);

    BalloonsOnCode* m_game;
    QGraphicsScene m_scene;
    PositionsItem* m_positions;
    QGraphicsItem* m_aim;
};

} // namespace playbench
