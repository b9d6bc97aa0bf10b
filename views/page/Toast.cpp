#include "views/page/Toast.h"

#include "views/theme/Painting.h"

#include <QAccessible>
#include <QEvent>

namespace playbench {
namespace {

constexpr int toastPadding = 2 * theme::grid;

} // namespace

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_hideTimer.setSingleShot(true);
    m_hideTimer.setInterval(4000);
    connect(&m_hideTimer, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void Toast::announce(const QString& text) {
    setText(text.left(300).simplified());
    place();
    raise();
    show();
    m_hideTimer.start();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::place() {
    const QRect room = parentWidget()->rect();
    resize(std::min(fontMetrics().horizontalAdvance(text()) + 2 * toastPadding + theme::grid,
                    room.width() - 4 * toastPadding),
           5 * theme::grid);
    move(room.center().x() - width() / 2, room.bottom() - height() - 9 * theme::grid);
}

bool Toast::eventFilter(QObject* /*parent*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void Toast::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawBox(painter, rect(), theme::cardRadius, theme::colours().text);
    drawText(painter, rect().adjusted(toastPadding, 0, -toastPadding, 0), text(), theme::Type::Body,
             theme::colours().surface);
}

} // namespace playbench
