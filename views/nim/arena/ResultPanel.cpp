#include "views/nim/arena/ResultPanel.h"

#include "views/theme/Painting.h"

namespace playbench {

ResultPanel::ResultPanel(QWidget* arena) {
    setParent(arena);
    setAccessibleName(tr("Result"));
    auto* headline = new QVBoxLayout;
    headline->setSpacing(0);
    column()->addLayout(headline);
    for (QLabel* label : {m_title, m_figure, m_subtitle}) {
        headline->addWidget(label);
    }
    for (QLabel* label : m_lines) {
        column()->addWidget(label);
    }
    for (QLabel* label : findChildren<QLabel*>()) {
        label->setAlignment(Qt::AlignCenter);
    }
}

void ResultPanel::setText(const ResultText& text) {
    m_title->setText(text.title);
    m_figure->setText(text.figure);
    m_subtitle->setText(text.subtitle);
    for (qsizetype line = 0; QLabel * label : m_lines) {
        label->setText(text.lines.value(line++));
    }
    for (QLabel* label : findChildren<QLabel*>()) {
        label->setHidden(label->text().isEmpty());
    }
}

QPushButton* ResultPanel::addButton(const QString& icon, const QString& text) {
    QPushButton* button = makeButton(icon, text);
    column()->addWidget(button);
    return button;
}

void ResultPanel::fitIn(const QRect& room) {
    const int wide = std::clamp(room.width(), leastWidth, 2 * leastWidth);
    int tall = 0;
    for (int percent = std::min(160, 15 + 100 * wide / leastWidth); percent >= 100; percent -= 5) {
        scaleType(percent / 100.0);
        m_figure->setFont(
            fittingFont(m_figure->text(), wide - 4 * theme::grid, 16, 0.42 * percent));
        std::ranges::for_each(findChildren<QLayout*>(), &QLayout::invalidate);
        tall = column()->totalHeightForWidth(wide);
        if (tall <= room.height()) {
            break;
        }
    }
    setGeometry(
        centredAt(QRectF(room).center(), QSize(wide, std::min(tall, room.height()))).toRect());
}

void ResultPanel::scaleType(qreal scale) {
    m_title->setFont(theme::font(theme::Type::Title, 26 * scale));
    m_subtitle->setFont(theme::font(theme::Type::Strong, 14 * scale));
    for (QLabel* label : m_lines) {
        label->setFont(theme::font(theme::Type::Body, 14 * scale));
    }
    column()->setSpacing(qRound(theme::grid * scale * scale));
}

} // namespace playbench
