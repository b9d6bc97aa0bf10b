#include "views/balloons/OwnGameView.h"

#include "views/widgets/Controls.h"

#include <QKeyEvent>

namespace playbench {
namespace {

/// Returns the button's prefix in the names of MouseEventKind: LEFT, RIGHT or MIDDLE.
QString nameOfButton(const QMouseEvent& event) {
    if (event.button() == Qt::LeftButton) {
        return "LEFT";
    }
    return event.button() == Qt::RightButton ? "RIGHT" : "MIDDLE";
}

} // namespace

OwnGameView::OwnGameView(BalloonsOnStudentCode* game)
    : m_game(game), m_positions(new PositionsItem(game)) {
    setAccessibleName(tr("Your game"));
    auto* picture = new FrameItem(game);
    m_scene.setSceneRect(picture->boundingRect());
    m_scene.addItem(picture);
    m_scene.addItem(m_positions);
    m_aim = m_scene.addEllipse(-6, -6, 12, 12, QPen(Qt::black, 2), Qt::white);
    m_aim->setPos(m_scene.sceneRect().center());
    m_aim->hide();
    m_positions->hide();
    setScene(&m_scene);
    viewport()->setCursor(Qt::CrossCursor);
    viewport()->setMouseTracking(true);
    connect(game, &BalloonsOnStudentCode::changed, this, [this] {
        m_scene.update();
        setAccessibleDescription(m_game->frame() ? m_game->frame()->description() : QString());
    });
}

bool OwnGameView::event(QEvent* event) {
    return claimSpaceKey(event) || SceneView::event(event);
}

void OwnGameView::sendMouseEvent(const QString& kinds, const QMouseEvent& event) {
    if (const QPointF point = mapToScene(event.position().toPoint()); sceneRect().contains(point)) {
        m_game->useMouse(kinds, point.toPoint());
    }
}

void OwnGameView::mousePressEvent(QMouseEvent* event) {
    m_aim->hide();
    sendMouseEvent(nameOfButton(*event) + "_BUTTON_DOWN", *event);
}

void OwnGameView::mouseReleaseEvent(QMouseEvent* event) {
    sendMouseEvent(QString("%1_BUTTON_UP,%1_CLICK").arg(nameOfButton(*event)), *event);
}

void OwnGameView::mouseMoveEvent(QMouseEvent* event) {
    sendMouseEvent("MOUSE_MOVE", *event);
}

void OwnGameView::keyPressEvent(QKeyEvent* event) {
    const QHash<int, QPointF> strides{{Qt::Key_Left, {-20, 0}},
                                      {Qt::Key_Right, {20, 0}},
                                      {Qt::Key_Up, {0, -20}},
                                      {Qt::Key_Down, {0, 20}}};
    if (event->key() == Qt::Key_Space || isEnter(event)) {
        m_game->useMouse("LEFT_BUTTON_DOWN,LEFT_BUTTON_UP,LEFT_CLICK", m_aim->pos().toPoint());
    } else if (!strides.contains(event->key())) {
        event->ignore();
        return;
    } else if (const QPointF next = m_aim->pos() + strides[event->key()];
               sceneRect().contains(next)) {
        m_aim->setPos(next);
    }
    m_aim->show();
}

void OwnGameView::hideEvent(QHideEvent* /*event*/) {
    m_game->setRunning(false);
}

} // namespace playbench
