#pragma once

#include "views/balloons/BalloonScene.h"
#include "views/widgets/SceneView.h"

namespace playbench {

/// Scales the balloon world to the window, and turns presses and keys into the model's input.
class BalloonView : public SceneView {
    Q_OBJECT

public:
    explicit BalloonView(BalloonModel* model);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void moveAim(QPointF by);

    BalloonModel* m_model;
    BalloonScene m_scene;
    QPointF m_aim{balloons::worldWidth / 2.0, balloons::worldHeight / 2.0};
};

} // namespace playbench
