#include "views/scene/SceneView.h"

#include "views/theme/Painting.h"

#include <QApplication>
#include <QGraphicsItem>
#include <QPainterPath>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace playbench {

namespace {

/// Paints over everything outside a rounded box. It uses small pieces, as one large path is slow.
void maskOutside(QPainter& painter, const QRectF& box, qreal radius, const QRectF& exposed) {
    const QColor cover = theme::colours().window;
    const QRectF all = (box | exposed).adjusted(-radius, -radius, radius, radius);
    for (const QRectF& margin : {QRectF(all.topLeft(), QPointF(all.right(), box.top())),
                                 QRectF(all.topLeft(), QPointF(box.left(), all.bottom())),
                                 QRectF(QPointF(all.left(), box.bottom()), all.bottomRight()),
                                 QRectF(QPointF(box.right(), all.top()), all.bottomRight())}) {
        painter.fillRect(margin, cover);
    }
    for (const QPointF corner :
         {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const QPointF across(corner.x() < box.center().x() ? radius : -radius, 0);
        const QPointF down(0, corner.y() < box.center().y() ? radius : -radius);
        if (centredAt(corner, QSizeF(radius, radius) * 2).intersects(exposed)) {
            constexpr qreal handle = 0.448; // This makes the Bézier curve a quarter circle.
            QPainterPath piece(corner + across);
            piece.cubicTo(corner + across * handle, corner + down * handle, corner + down);
            piece.lineTo(corner + down - across / 4);
            piece.lineTo(corner - (across + down) / 4);
            piece.lineTo(corner + across - down / 4);
            painter.fillPath(piece, cover);
        }
    }
}

} // namespace

SceneView::SceneView() {
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(false); // The main window handles drops.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setCacheMode(CacheBackground);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void SceneView::allowZoom(qreal maxZoom) {
    m_maxZoom = maxZoom;
    m_zoom = std::min(m_zoom, maxZoom);
    setFocusPolicy(Qt::StrongFocus);
    setViewportUpdateMode(FullViewportUpdate); // Otherwise the corners scroll with the scene.
    setAccessibleDescription(tr("Plus and minus zoom, 0 shows all, and the arrow keys pan."));
    zoomBy(1);
}

void SceneView::zoomAt(QPoint fixed, qreal factor) {
    const QPointF anchor = mapToScene(fixed);
    m_zoom = std::clamp(m_zoom * factor, 1.0, m_maxZoom);
    setDragMode(m_zoom > 1 ? ScrollHandDrag : NoDrag);
    fitScene();
    const QPoint drift = mapFromScene(anchor) - fixed;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    const QHash<int, qreal> factors{
        {Qt::Key_Plus, 1.5}, {Qt::Key_Equal, 1.5}, {Qt::Key_Minus, 1 / 1.5}, {Qt::Key_0, 0}};
    if (m_maxZoom > 1 && factors.contains(event->key())) {
        zoomBy(factors[event->key()]);
        return;
    }
    QGraphicsView::keyPressEvent(event);
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    if (m_maxZoom > 1 && event->button() == Qt::LeftButton && !isDrag(*event)) {
        clicked(mapToScene(event->pos()));
    }
}

bool SceneView::isDrag(const QMouseEvent& event) const {
    return (event.pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
}

bool SceneView::claimSpaceKey(QEvent* event) {
    const bool isSpace = event->type() == QEvent::ShortcutOverride &&
                         static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    if (isSpace) {
        event->accept();
    }
    return isSpace;
}

void SceneView::fitScene() {
    if (sceneRect().isEmpty()) {
        return; // A scene that is not laid out yet has no scale.
    }
    // fitInView() would leave a margin that cannot be turned off.
    const qreal scale =
        m_zoom * fitted(sceneRect().size(), viewport()->rect()).width() / sceneRect().width();
    setTransform(QTransform::fromScale(scale, scale));
    resetCachedContent();
}

void SceneView::paintEvent(QPaintEvent* event) {
    if (const bool magnified = magnificationOf(*this) > 1; magnified || m_savedCacheMode) {
        useCaches(!magnified);
    }
    QGraphicsView::paintEvent(event);
}

/// Qt makes its caches at the view's own size, so they blur when the view is magnified.
void SceneView::useCaches(bool used) {
    constexpr int wasCached = 0;
    for (QGraphicsItem* item : items()) {
        if (item->cacheMode() != QGraphicsItem::NoCache || item->data(wasCached).isValid()) {
            item->setData(wasCached, true);
            item->setCacheMode(used ? QGraphicsItem::DeviceCoordinateCache
                                    : QGraphicsItem::NoCache);
        }
    }
    const CacheMode usual = m_savedCacheMode.value_or(cacheMode());
    m_savedCacheMode = used ? std::nullopt : std::optional(usual);
    setCacheMode(used ? usual : CacheNone);
}

void SceneView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fitScene();
}

void SceneView::wheelEvent(QWheelEvent* event) {
    event->setAccepted(m_maxZoom > 1);
    if (event->isAccepted()) {
        zoomAt(event->position().toPoint(), std::pow(1.25, event->angleDelta().y() / 120.0));
    }
}

void SceneView::drawForeground(QPainter* painter, const QRectF& exposed) {
    QGraphicsView::drawForeground(painter, exposed);
    const qreal radius = theme::cardRadius / transform().m11();
    const QRectF shown = sceneRect() & mapToScene(viewport()->rect()).boundingRect();
    maskOutside(*painter, shown, radius, exposed);
}

} // namespace playbench
