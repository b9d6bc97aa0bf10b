#include "views/page/NoticeBar.h"

#include <QAccessible>

namespace playbench {

NoticeBar::NoticeBar() {
    QToolButton* dismiss = makeIconButton("close", tr("Dismiss the notice"));
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse); // The user may want to copy a path.

    column()->setContentsMargins(2 * theme::grid, theme::grid, theme::grid, theme::grid);
    column()->addLayout(makeRow({{m_text, 1}, dismiss}));
    hide();
}

void NoticeBar::add(const QString& text, Tone tone) {
    if (text.isEmpty()) {
        return;
    }
    // A warning is given only once, so a later message must not replace it.
    const bool joins = !isHidden() && m_tone == Tone::Danger;
    if (!joins || !m_text->text().contains(text)) {
        m_text->setText(joins ? m_text->text() + ' ' + text : text);
    }
    if (!joins) {
        m_tone = tone;
    }
    setTone(m_text, m_tone);
    show();
    QAccessibleEvent alert(m_text, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace playbench
