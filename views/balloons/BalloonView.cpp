#include "views/balloons/BalloonView.h"

#include <QKeyEvent>

namespace playbench {

BalloonView::BalloonView(BalloonModel* model) : m_model(model), m_scene(model) {
    setAccessibleName(tr("Sky"));
    setScene(&m_scene);
    viewport()->setCursor(Qt::CrossCursor);
    const auto describe = [this] {
        if (const QString words = m_scene.words().join(". "); words != accessibleDescription()) {
            setAccessibleDescription(words);
        }
    };
    connect(model, &BalloonModel::changed, this, describe);
    describe();
}

void BalloonView::mousePressEvent(QMouseEvent* event) {
    // Not mapToScene, which rounds to whole pixels.
    const QPointF point = viewportTransform().inverted().map(event->position());
    if (event->button() == Qt::LeftButton && sceneRect().contains(point)) {
        m_scene.showAim(std::nullopt);
        m_model->press(point);
    }
}

void BalloonView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void BalloonView::keyPressEvent(QKeyEvent* event) {
    constexpr qreal stride = 20; // narrower than a balloon, so that each is within reach
    switch (event->key()) {
    case Qt::Key_Left:
        return moveAim({-stride, 0});
    case Qt::Key_Right:
        return moveAim({stride, 0});
    case Qt::Key_Up:
        return moveAim({0, -stride});
    case Qt::Key_Down:
        return moveAim({0, stride});
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event->isAutoRepeat()) {
            moveAim({});
            m_model->press(m_aim);
        }
        return;
    case Qt::Key_P:
        return m_model->setPaused(!m_model->isPaused());
    default:
        event->ignore();
    }
}

void BalloonView::hideEvent(QHideEvent* /*event*/) {
    m_model->setPaused(true);
}

void BalloonView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && !isActiveWindow()) {
        m_model->setPaused(true);
    }
    SceneView::changeEvent(event);
}

void BalloonView::moveAim(QPointF by) {
    m_aim = {std::clamp(m_aim.x() + by.x(), 0.0, sceneRect().width()),
             std::clamp(m_aim.y() + by.y(), 0.0, sceneRect().height())};
    m_scene.showAim(m_aim);
}

} // namespace playbench
