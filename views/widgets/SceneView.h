#pragma once

#include <QGraphicsView>

namespace playbench {

/// Shows the whole of a scene, as large as fits, with rounded corners like a card's.
class SceneView : public QGraphicsView {
    Q_OBJECT

public:
    SceneView();

protected:
    void fitScene();

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
};

} // namespace playbench
