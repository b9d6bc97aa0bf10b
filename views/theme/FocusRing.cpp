#include "views/theme/FocusRing.h"

#include "views/theme/Painting.h"

#include <QFocusEvent>

namespace playbench {

void FocusRing::addTo(QWidget* host) {
    if (host->findChild<FocusRing*>(QString(), Qt::FindDirectChildrenOnly) == nullptr) {
        new FocusRing(host);
    }
}

FocusRing::FocusRing(QWidget* host) : QWidget(host) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    host->installEventFilter(this);
    hide();
}

bool FocusRing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        const bool isTemporary = reason == Qt::ActiveWindowFocusReason ||
                                 reason == Qt::PopupFocusReason || reason == Qt::MenuBarFocusReason;
        if (!isTemporary) {
            setVisible(event->type() == QEvent::FocusIn &&
                       (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason));
            raise();
        }
    }
    return false;
}

void FocusRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawBox(painter, rect(), theme::controlRadius, {}, theme::colours().accent, 2);
}

} // namespace playbench
