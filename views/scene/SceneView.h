#pragma once

#include <QGraphicsView>

#include <optional>

namespace playbench {

/// Shows the whole of a scene, as large as fits, with rounded corners like a card's.
class SceneView : public QGraphicsView {
    Q_OBJECT

public:
    SceneView();

    /// Magnifies about the middle of the view. Nothing happens unless zooming is allowed.
    void zoomBy(qreal factor) { zoomAt(viewport()->rect().center(), factor); }
    qreal zoom() const { return m_zoom; }

protected:
    /// Lets the user zoom in this far, by the wheel or + and -, and pan by dragging or the arrows.
    void allowZoom(qreal most);

    /// A click that was not a drag, in a view that allows zooming.
    virtual void clicked(QPointF /*inScene*/) {}

    /// Whether the mouse has gone far enough from where it was pressed.
    bool isDrag(const QMouseEvent& event) const;

    void fitScene();

    /// For event(), in a view that needs Space for itself, also in a presentation.
    static bool keepsSpace(QEvent* event);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void zoomAt(QPoint fixed, qreal factor);
    void useCaches(bool used);

    std::optional<CacheMode> m_cacheModeSetAside;
    qreal m_zoom = 1;
    qreal m_mostZoom = 1;
    QPoint m_pressedAt;
};

} // namespace playbench
