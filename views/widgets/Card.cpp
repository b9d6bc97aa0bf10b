#include "views/widgets/Card.h"

#include "views/theme/Painting.h"

#include <QPaintEvent>

namespace playbench {

Card::Card(QWidget* content) : m_column(new QVBoxLayout(this)) {
    constexpr int padding = 3 * theme::grid / 2;
    m_column->setContentsMargins(padding, padding, padding, padding);
    if (content != nullptr) {
        m_column->addWidget(content, 1);
    }
}

void Card::paintEvent(QPaintEvent* event) {
    // Smoothing is slow over a large area, and only the rim needs it.
    constexpr int rim = 4;
    const QRect inside = rect().adjusted(rim, rim, -rim, -rim);
    QPainter painter(this);
    painter.fillRect(inside.adjusted(-1, -1, 1, 1) & event->rect(), theme::colours().surface);
    if (!inside.contains(event->rect())) {
        painter.setClipRegion(QRegion(rect()) - inside);
        drawBox(painter, rect(), theme::cardRadius, theme::colours().surface,
                theme::colours().line);
    }
}

} // namespace playbench
