#include "views/widgets/Card.h"

#include "views/theme/Painting.h"

#include <QPaintEvent>
#include <QStyle>

namespace playbench {

Card::Card(QWidget* content) : m_column(new QVBoxLayout(this)) {
    constexpr int padding = 3 * theme::grid / 2;
    m_column->setContentsMargins(padding, padding, padding, padding);
    if (content != nullptr) {
        m_column->addWidget(content, 1);
    }
}

void Card::paintEvent(QPaintEvent* event) {
    // Smoothing a long outline is slow, so only the corners are cut from a rounded box.
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    QRegion straight(rect());
    for (const Qt::Alignment side : {Qt::AlignLeft, Qt::AlignRight}) {
        for (const Qt::Alignment end : {Qt::AlignTop, Qt::AlignBottom}) {
            const auto square = [&](int size) {
                return QStyle::alignedRect(Qt::LeftToRight, side | end, {size, size}, rect());
            };
            straight -= square(cornerSize);
            if (event->rect().intersects(square(cornerSize))) {
                painter.setClipRect(square(cornerSize));
                drawBox(painter, square(2 * cornerSize), theme::cardRadius, colours.surface,
                        colours.line);
            }
        }
    }
    painter.setClipRegion(straight);
    painter.fillRect(rect(), colours.surface);
    for (const QRect& edge : QRegion(rect()) - rect().adjusted(1, 1, -1, -1)) {
        painter.fillRect(edge, colours.line);
    }
}

} // namespace playbench
