#include "app/window/TextSize.h"

#include "models/support/SettingsStore.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

// Qt's public way to scale, QT_SCALE_FACTOR, needs a restart, which would lose a lecture's work.
#include <private/qhighdpiscaling_p.h>

namespace playbench {
namespace {

constexpr auto textSizeKey = "view/text-size";

} // namespace

TextSize::TextSize(QWidget* window) : m_window(window) {
    const int wanted = SettingsStore::value(textSizeKey).toInt();
    int fitting = m_percent;
    for (const int percent : percentages) {
        fitting = percent <= wanted && hasRoomFor(percent) ? percent : fitting;
    }
    if (std::exchange(m_percent, fitting) != fitting) {
        scaleScreens();
    }
    connect(qGuiApp, &QGuiApplication::screenAdded, this, [this] {
        if (m_percent != 100) {
            scaleScreens();
        }
    });
}

TextSize::~TextSize() {
    if (std::exchange(m_percent, 100) != 100) {
        scaleScreens();
    }
}

bool TextSize::hasRoomFor(int percent) const {
    const QSize room = m_window->screen()->availableSize() * m_percent / percent;
    return percent <= m_percent || room.expandedTo(m_window->minimumSize()) == room;
}

void TextSize::step(int places) {
    const auto now = std::ranges::find(percentages, m_percent) - percentages.begin();
    const int percent =
        percentages.at(std::clamp<std::ptrdiff_t>(now + places, 0, std::ssize(percentages) - 1));
    if (percent != m_percent && hasRoomFor(percent)) {
        setPercent(percent);
        SettingsStore::setValue(textSizeKey, percent);
    }
}

void TextSize::setPercent(int percent) {
    // The window keeps its place and size on the screen, unless it must grow to hold the page.
    const qreal shrink = qreal(m_percent) / percent;
    const QPoint offset = m_window->geometry().topLeft() - m_window->screen()->geometry().topLeft();
    const QSize size = (m_window->size() * shrink).expandedTo(m_window->minimumSize());
    const int titleBar = m_window->geometry().top() - m_window->frameGeometry().top();
    const bool shown = m_window->isVisible();
    // Just after a step, the window manager may not yet have given the window its state back.
    if (!m_sinceStep.isValid() || m_sinceStep.hasExpired(1000)) {
        // A window that leaves full screen must not come back too large for its old place.
        m_state = m_window->isFullScreen() ? Qt::WindowFullScreen | Qt::WindowMaximized
                                           : m_window->windowState();
    }
    m_window->hide();
    m_percent = percent;
    scaleScreens();

    const QRect room = m_window->screen()->availableGeometry().adjusted(0, titleBar, 0, 0);
    QRect place(m_window->screen()->geometry().topLeft() + offset * shrink,
                size.boundedTo(room.size()));
    place.moveRight(std::min(place.right(), room.right()));
    place.moveBottom(std::min(place.bottom(), room.bottom()));
    m_window->setWindowState(Qt::WindowNoState);
    m_window->setGeometry(place);
    m_window->setWindowState(m_state);
    if (shown) {
        m_window->show();
        if (m_state == Qt::WindowNoState) {
            m_window->windowHandle()->setGeometry(place); // a window manager places it anew
        }
        m_window->activateWindow();
    }
    m_sinceStep.start();
}

void TextSize::scaleScreens() {
    const qreal everywhere = QHighDpiScaling::factor(static_cast<QScreen*>(nullptr));
    for (QScreen* screen : QGuiApplication::screens()) {
        if (!m_ownFactors.contains(screen->name())) {
            m_ownFactors[screen->name()] = QHighDpiScaling::factor(screen) / everywhere;
        }
        QHighDpiScaling::setScreenFactor(screen, m_ownFactors[screen->name()] * m_percent / 100);
    }
}

} // namespace playbench
