#pragma once

#include "models/balloons/KeyboardAim.h"
#include "views/balloons/BalloonScene.h"
#include "views/scene/SceneView.h"

namespace playbench {

/// Scales the balloon world to the window, and turns presses and keys into the model's input.
/// It must be given the world's proportions.
class BalloonView : public SceneView {
    Q_OBJECT

public:
    explicit BalloonView(BalloonModel* model);

    /// Returns the position of the keyboard cross-hair, in world coordinates.
    QPointF aim() const { return m_aim.position(); }
    void makeRoomForScores(bool room) { m_scene.makeRoomForScores(room); }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void showAim();
    void followModel();

    BalloonModel* m_model;
    BalloonScene m_scene;
    KeyboardAim m_aim;
    bool m_byKeyboard = false;
};

} // namespace playbench
