#pragma once

#include <QWidget>

#include <optional>

namespace playbench {

/// The welcome page's picture of the three exercises. Clicking a part of it opens that page.
class Panorama : public QWidget {
    Q_OBJECT

public:
    Panorama();

signals:
    /// Emitted when the user clicks a part of the picture. `pageName` is a --page name.
    void chosen(const QString& pageName);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// A clickable area of the picture.
    struct Link {
        QString pageName;
        QString title;
        QRectF area;
    };

    /// Returns the scale at which one exercise's drawing fits a third of the widget.
    qreal groupScale() const;
    std::optional<Link> linkAt(QPointF point) const;

    std::optional<Link> m_hovered;
};

} // namespace playbench
