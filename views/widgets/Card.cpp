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
    drawPanel(*this, event->region(), theme::cardRadius, theme::colours().surface,
              theme::colours().line, 1);
}

} // namespace playbench
