#include "views/widgets/SceneView.h"

#include "views/theme/Painting.h"

#include <QPainterPath>
#include <QWheelEvent>

namespace playbench {

SceneView::SceneView() {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setCacheMode(CacheBackground);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void SceneView::fitScene() {
    // Not fitInView, which leaves a margin that cannot be turned off.
    const qreal scale =
        fitted(sceneRect().size(), viewport()->rect()).width() / sceneRect().width();
    setTransform(QTransform::fromScale(scale, scale));
    resetCachedContent();
}

void SceneView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fitScene();
}

void SceneView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void SceneView::drawForeground(QPainter* painter, const QRectF& exposed) {
    QGraphicsView::drawForeground(painter, exposed);
    const qreal radius = theme::cardRadius / transform().m11();
    QPainterPath outside;
    outside.addRect(mapToScene(viewport()->rect().adjusted(-2, -2, 2, 2)).boundingRect());
    outside.addRoundedRect(sceneRect(), radius, radius);
    painter->fillPath(outside, theme::colours().window);
}

} // namespace playbench
