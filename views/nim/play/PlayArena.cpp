#include "views/nim/play/PlayArena.h"

namespace playbench {

PlayArena::PlayArena(const TowerModel* tower) : Arena(tower) {
    setAccessibleName(tr("Tower"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
}

void PlayArena::setPlayable(bool playable) {
    m_playable = playable;
    select(0);
}

void PlayArena::select(Sticks count) {
    m_selection = std::clamp(count, 0, topPile());
    m_typed = 0;
    setLifted(m_selection);
    emit selectionChanged();
}

QRect PlayArena::placeOf(Sticks count) const {
    for (const TowerLayout::Stick& stick : topRow().sticks) {
        if (stick.take == count) {
            return mapFromScene(stick.slot).boundingRect();
        }
    }
    return {};
}

Sticks PlayArena::takeAt(QPoint point) const {
    for (const TowerLayout::Stick& stick : topRow().sticks) {
        if (m_playable && stick.slot.contains(mapToScene(point))) {
            return stick.take;
        }
    }
    return 0;
}

void PlayArena::mouseMoveEvent(QMouseEvent* event) {
    // Moving off the sticks keeps the selection, so that the Take button can be reached.
    const Sticks count = takeAt(event->pos());
    viewport()->setCursor(count > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (count > 0) {
        select(count);
    }
}

/// The second half of a double click does not come here, and so cannot make the next player's move.
void PlayArena::mousePressEvent(QMouseEvent* event) {
    const Sticks count = takeAt(event->pos());
    if (count > 0 && event->button() == Qt::LeftButton) {
        emit chosen(count);
    }
}

void PlayArena::keyPressEvent(QKeyEvent* event) {
    if (!m_playable || topPile() == 0) {
        return event->ignore();
    }
    switch (const int key = event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up:
        return select(std::min(m_selection, maxSticks - 1) + 1);
    case Qt::Key_Right:
    case Qt::Key_Down:
        return select(std::max(1, m_selection - 1));
    case Qt::Key_Home:
        return select(maxSticks);
    case Qt::Key_End:
        return select(1);
    case Qt::Key_Escape:
    case Qt::Key_Backspace:
        return select(0);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (m_selection > 0) {
            emit chosen(m_selection);
        }
        return;
    default:
        if (key >= Qt::Key_0 && key <= Qt::Key_9) {
            return typeDigit(key - Qt::Key_0);
        }
        event->ignore();
    }
}

/// Appends a digit to the typed number, or starts a new number if that would exceed the pile.
void PlayArena::typeDigit(int digit) {
    const qint64 longer = 10 * m_typed + digit;
    select(static_cast<Sticks>(longer <= topPile() ? longer : digit));
    m_typed = m_selection;
}

} // namespace playbench
