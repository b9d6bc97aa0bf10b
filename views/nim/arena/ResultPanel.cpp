#include "views/nim/arena/ResultPanel.h"

#include "views/theme/Painting.h"

namespace playbench {

ResultPanel::ResultPanel(QWidget* arena) {
    setParent(arena);
    setAccessibleName(tr("Result"));
    m_details->setLayout(makeColumn({m_lines[0], m_lines[1], m_lines[2], m_lines[3]}, theme::grid));
    addTo(column(), {makeColumn({m_title, m_figure, m_subtitle}, 0), m_details});
    for (QLabel* label : findChildren<QLabel*>()) {
        label->setAlignment(Qt::AlignCenter);
    }
}

void ResultPanel::setText(const ResultText& text) {
    setTextOrHide(m_title, text.title);
    setTextOrHide(m_figure, text.figure);
    setTextOrHide(m_subtitle, text.subtitle);
    for (qsizetype line = 0; QLabel * label : m_lines) {
        setTextOrHide(label, text.lines.value(line++));
    }
}

QPushButton* ResultPanel::addButton(const QString& icon, const QString& text) {
    QPushButton* button = makeButton(icon, text);
    m_details->layout()->addWidget(button);
    return button;
}

void ResultPanel::collapseDetails() {
    QPushButton* more = makeButton({}, tr("Details"));
    column()->insertWidget(column()->indexOf(m_details), more);
    showWhileChecked(more, m_details);
    connect(more, &QPushButton::toggled, this, [this] { fitIn(m_room); });
}

void ResultPanel::fitIn(const QRect& room) {
    m_room = room;
    const int wide = std::clamp(room.width(), minWidth, 2 * minWidth);
    int tall = 0;
    for (int percent = std::min(160, 15 + 100 * wide / minWidth); percent >= 100; percent -= 5) {
        scaleFonts(percent / 100.0);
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

void ResultPanel::scaleFonts(qreal scale) {
    m_title->setFont(theme::font(theme::Type::Title, 26 * scale));
    m_subtitle->setFont(theme::font(theme::Type::Strong, 14 * scale));
    for (QLabel* label : m_lines) {
        label->setFont(theme::font(theme::Type::Body, 14 * scale));
    }
    column()->setSpacing(qRound(theme::grid * scale * scale));
    m_details->layout()->setSpacing(column()->spacing());
}

} // namespace playbench
