#include "app/window/Presenter.h"

#include "views/theme/Painting.h"

#include <QDialog>
#include <QGraphicsProxyWidget>
#include <QWindow>

namespace playbench {
namespace {

/// The page is laid out at about this size. On 1920 x 1080 its smallest text, 14 px, becomes 25.
constexpr QSizeF presentedSize(1000, 600);

/// Returns the page shortcut (run or pause, step on, step back) for a presentation key, if any.
QKeySequence pageKeysFor(int key) {
    switch (key) {
    case Qt::Key_Space:
        return Qt::Key_F5;
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_PageDown:
        return Qt::Key_F6;
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_PageUp:
        return Qt::SHIFT | Qt::Key_F6;
    default:
        return {};
    }
}

} // namespace

Presenter::Presenter() {
    setAccessibleName(tr("Presentation"));
    setAccessibleDescription(tr("Space runs and pauses, the arrows step, and Esc leaves."));
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAcceptDrops(false); // The main window handles drops.
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent); // The page covers the viewport.
    m_barTimer.setSingleShot(true);
    m_barTimer.setInterval(2500);
    connect(&m_barTimer, &QTimer::timeout, this,
            [this] { m_page->setRunBarShown(m_page->runBarWidget()->underMouse()); });
}

void Presenter::present(Page* page) {
    m_page = page;
    // The flag keeps the page's dialogs and lists out of the scene, as windows of their own.
    page->setParent(nullptr, Qt::BypassGraphicsProxyWidget);
    page->setPresenting(true);
    QGraphicsProxyWidget* proxy = scene()->addWidget(page);
    proxy->show();
    QCoreApplication::instance()->installEventFilter(this);
    fitPage();
    showRunBar();
    setFocus();
    proxy->setFocus();
    page->setFocus();
}

Page* Presenter::release() {
    if (m_page != nullptr) {
        QCoreApplication::instance()->removeEventFilter(this);
        m_barTimer.stop();
        setMagnification(*m_page, 1);
        m_page->hide();
        QGraphicsProxyWidget* proxy = m_page->graphicsProxyWidget();
        proxy->setWidget(nullptr);
        proxy->deleteLater(); // The proxy may be delivering the click that led here.
        m_page->setWindowFlag(Qt::BypassGraphicsProxyWidget, false);
        m_page->setPresenting(false);
    }
    return std::exchange(m_page, nullptr);
}

void Presenter::fitPage() {
    if (m_page == nullptr) {
        return;
    }
    const qreal scale =
        std::max(1.0, fitted(presentedSize, viewport()->rect()).width() / presentedSize.width());
    const QSizeF size = QSizeF(viewport()->size()) / scale;
    setSceneRect({{}, size});
    setTransform(QTransform::fromScale(scale, scale));
    m_page->setGeometry(0, 0, qCeil(size.width()), qCeil(size.height()));
    setMagnification(*m_page, scale);
}

void Presenter::showRunBar() {
    if (m_page != nullptr) {
        m_page->setRunBarShown(true);
        m_barTimer.start();
    }
}

/// Returns whether the focused widget claims this key, by sending it a ShortcutOverride event.
bool Presenter::isWantedByFocus(const QKeyEvent& event) const {
    QKeyEvent question(QEvent::ShortcutOverride, event.key(), event.modifiers(), event.text());
    question.ignore();
    QWidget* focused = m_page->focusWidget();
    return focused != nullptr && QCoreApplication::sendEvent(focused, &question) &&
           question.isAccepted();
}

/// A presented page is a window that is never on the screen. Its dialogs and popups must belong to
/// the real window, or they could go behind it, and would not block its input.
bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    auto* shown = event->type() == QEvent::Show ? qobject_cast<QWidget*>(watched) : nullptr;
    if (shown != nullptr && !event->spontaneous() && shown->isWindow() &&
        shown->parentWidget() != nullptr && shown->parentWidget()->window() == m_page) {
        if (QWindow* handle = shown->windowHandle()) {
            handle->setTransientParent(window()->windowHandle());
        }
        if (qobject_cast<QDialog*>(shown) != nullptr) {
            shown->move(mapToGlobal(rect().center()) - shown->rect().center());
        }
    }
    return QGraphicsView::eventFilter(watched, event);
}

void Presenter::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fitPage();
}

void Presenter::keyPressEvent(QKeyEvent* event) {
    if (m_page == nullptr || event->key() == Qt::Key_Escape) {
        emit leaveRequested();
        return;
    }
    QAbstractButton* button = buttonWithKeys(*m_page, pageKeysFor(event->key()));
    if (button == nullptr || isWantedByFocus(*event)) {
        QCoreApplication::sendEvent(scene(), event); // Bypass the view, which would scroll.
    } else if (!event->isAutoRepeat() || event->key() != Qt::Key_Space) {
        button->click();
    }
}

void Presenter::mouseMoveEvent(QMouseEvent* event) {
    // Show the bar only near the bottom, so that it does not cover a game played with the mouse.
    if (event->position().y() > 0.8 * height()) {
        showRunBar();
    } else if (m_page != nullptr && !m_barTimer.isActive()) {
        m_page->setRunBarShown(false);
    }
    QGraphicsView::mouseMoveEvent(event);
}

bool Presenter::focusNextPrevChild(bool next) {
    showRunBar(); // The focus may be moving to the run bar.
    return QGraphicsView::focusNextPrevChild(next);
}

} // namespace playbench
