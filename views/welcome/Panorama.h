#pragma once

#include <QWidget>

#include <optional>

namespace playbench {

/// One picture of the three exercises, side by side under an evening sky. A click on a part
/// of it opens that page.
class Panorama : public QWidget {
    Q_OBJECT

public:
    Panorama();

signals:
    void chosen(const QString& pageName);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Link {
        QString pageName;
        QString title;
        QRectF area;
    };

    qreal groupScale() const;
    std::optional<Link> linkAt(QPointF point) const;

    std::optional<Link> m_pointedAt;
};

} // namespace playbench
