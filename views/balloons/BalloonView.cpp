#include "views/balloons/BalloonView.h"

#include "views/widgets/Controls.h"

#include <QKeyEvent>

namespace playbench {
namespace {

std::optional<KeyboardAim::Direction> directionOf(const QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
        return KeyboardAim::Direction::Left;
    case Qt::Key_Right:
        return KeyboardAim::Direction::Right;
    case Qt::Key_Up:
        return KeyboardAim::Direction::Up;
    case Qt::Key_Down:
        return KeyboardAim::Direction::Down;
    default:
        return std::nullopt;
    }
}

} // namespace

BalloonView::BalloonView(BalloonModel* model) : m_model(model), m_scene(model) {
    setAccessibleName(tr("Sky"));
    setScene(&m_scene);
    // The sky covers the view, and is copied fastest when it is not smoothed.
    setRenderHint(QPainter::SmoothPixmapTransform, false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setCursor(Qt::CrossCursor);
    connect(model, &BalloonModel::changed, this, &BalloonView::followModel);
    followModel();
}

bool BalloonView::event(QEvent* event) {
    return claimSpaceKey(event) || SceneView::event(event);
}

void BalloonView::mousePressEvent(QMouseEvent* event) {
    // Not mapToScene, which rounds to whole pixels.
    const QPointF point = viewportTransform().inverted().map(event->position());
    if (event->button() == Qt::LeftButton && sceneRect().contains(point)) {
        m_byKeyboard = false;
        m_model->press(point);
    }
}

void BalloonView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void BalloonView::keyPressEvent(QKeyEvent* event) {
    const auto direction = directionOf(event);
    if (!direction && event->key() != Qt::Key_Space && !isEnter(event)) {
        event->ignore();
        return;
    }
    if (event->isAutoRepeat()) {
        return;
    }
    m_byKeyboard = true;
    if (!direction) {
        m_model->press(m_aim.position());
    } else if (m_model->isRunning()) {
        m_aim.hold(*direction, m_model->played());
    }
    showAim();
}

void BalloonView::keyReleaseEvent(QKeyEvent* event) {
    if (const auto direction = directionOf(event); direction && !event->isAutoRepeat()) {
        m_aim.release(*direction);
    }
}

void BalloonView::focusOutEvent(QFocusEvent* event) {
    m_model->setPaused(true);
    SceneView::focusOutEvent(event);
}

void BalloonView::hideEvent(QHideEvent* /*event*/) {
    m_model->setPaused(true);
}

void BalloonView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        resetCachedContent(); // day turns to night
        for (QGraphicsItem* item : items()) {
            item->update();
        }
    }
    SceneView::changeEvent(event);
}

void BalloonView::showAim() {
    m_scene.showAim(m_byKeyboard && m_model->isRunning() ? std::optional(m_aim.position())
                                                         : std::nullopt);
}

void BalloonView::followModel() {
    if (m_model->isRunning()) {
        m_aim.glide(m_model->played());
    } else {
        m_aim.releaseAll(); // the key may come up while another window has the focus
    }
    showAim();
    if (const QString words = m_scene.words().join(". "); words != accessibleDescription()) {
        setAccessibleDescription(words);
    }
}

} // namespace playbench
