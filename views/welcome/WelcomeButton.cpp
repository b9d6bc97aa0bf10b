#include "views/welcome/WelcomeButton.h"

#include "views/theme/Art.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

constexpr int buttonPadding = 3 * theme::grid / 2;
constexpr int badgeSide = 5 * theme::grid;
constexpr int buttonTitleHeight = 3 * theme::grid;
constexpr int wordsLeft = 2 * buttonPadding + badgeSide;

} // namespace

WelcomeButton::WelcomeButton(QString icon, const QString& title, const QString& sentence)
    : m_icon(std::move(icon)) {
    setText(title);
    setAccessibleDescription(sentence);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int WelcomeButton::heightForWidth(int width) const {
    return 2 * buttonPadding + buttonTitleHeight +
           wrappedHeight(accessibleDescription(), theme::Type::Body,
                         width - wordsLeft - buttonPadding);
}

void WelcomeButton::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    const bool marked = hasFocus() || underMouse();
    QPainter painter(this);
    drawBox(painter, rect(), theme::cardRadius, isDown() ? colours.accentWash : colours.surface,
            marked ? colours.accent : colours.line, marked ? 2 : 1);

    const QRectF badge(buttonPadding, buttonPadding, badgeSide, badgeSide);
    drawBox(painter, badge, theme::cardRadius, colours.accent);
    art::draw(painter, "icons/" + m_icon, centredAt(badge.center(), {24, 24}), colours.onAccent);
    const QRectF title(wordsLeft, badge.top() - 2, width() - wordsLeft - buttonPadding,
                       buttonTitleHeight);
    drawText(painter, title, text(), theme::Type::Heading, colours.text,
             Qt::AlignLeft | Qt::AlignVCenter);
    drawText(painter, {title.bottomLeft(), QPointF(title.right(), height())},
             accessibleDescription(), theme::Type::Body, colours.muted,
             Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap);
}

} // namespace playbench
