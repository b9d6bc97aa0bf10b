#pragma once

#include "views/balloons/FrameItem.h"
#include "views/scene/SceneView.h"

namespace playbench {

/// Shows the student's own Balloons game and sends it mouse events. The keyboard can also aim and
/// click.
class OwnGameView : public SceneView {
    Q_OBJECT

public:
    explicit OwnGameView(BalloonsOnStudentCode* game);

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
    void sendMouseEvent(const QString& kinds, const QMouseEvent& event);

    BalloonsOnStudentCode* m_game;
    QGraphicsScene m_scene;
    PositionsItem* m_positions;
    QGraphicsItem* m_aim;
};

} // namespace playbench
