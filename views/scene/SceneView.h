#pragma once

#include <QGraphicsView>

#include <optional>

namespace playbench {

/// A graphics view with rounded corners that scales its whole scene to fit.
class SceneView : public QGraphicsView {
    Q_OBJECT

public:
    SceneView();

    /// Multiplies the zoom by `factor`, around the view's centre. It needs allowZoom() first.
    void zoomBy(qreal factor) { zoomAt(viewport()->rect().center(), factor); }
    qreal zoom() const { return m_zoom; }

protected:
    /// Lets the user zoom up to `maxZoom` times with the wheel, + or -, and pan by dragging or with
    /// the arrow keys.
    void allowZoom(qreal maxZoom);

    /// Called for a left click that was not a drag, but only after allowZoom().
    virtual void clicked(QPointF /*inScene*/) {}

    /// Returns whether the mouse has moved far enough since the press to count as a drag.
    bool isDrag(const QMouseEvent& event) const;

    /// Scales the scene to fit the view, multiplied by the current zoom.
    void fitScene();

    /// Stops Space from acting as a shortcut or presentation key, so that the view receives it.
    /// Call this from event(). Returns whether it handled the event.
    static bool claimSpaceKey(QEvent* event);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void zoomAt(QPoint fixed, qreal factor);

    /// Turns the cached pixmaps of the scene's items on or off.
    void useCaches(bool used);

    std::optional<CacheMode> m_savedCacheMode;
    qreal m_zoom = 1;
    qreal m_maxZoom = 1;
    QPoint m_pressedAt;
};

} // namespace playbench
