#include "views/nim/TowerWidget.h"

#include "models/engine/text/Wording.h"
#include "views/nim/StickArt.h"
#include "views/theme/Painting.h"

#include <QKeyEvent>

namespace playbench {
TowerWidget::TowerWidget(const TowerModel* model) : m_model(model) {
    setAccessibleName(tr("Tower"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(model, &TowerModel::modelReset, this, &TowerWidget::layOut);
    connect(model, &TowerModel::taken, this, &TowerWidget::liftAway);
    connect(model, &TowerModel::changed, this, [this] { select(0); });
    layOut();
}

void TowerWidget::setPlayable(bool playable) {
    m_playable = playable;
    select(0);
}

void TowerWidget::select(Sticks count) {
    m_selection = piles() == 0 ? 0 : std::clamp(count, 0, m_model->pile(0));
    m_typed = 0;
    const QString whole =
        piles() == 0 ? tr("No sticks")
                     : tr("Top first: %1").arg(qString(abridged(m_model->game().tower().view())));
    setAccessibleDescription(
        m_selection == 0 ? whole : tr("Take %1. %2").arg(countText(m_selection), whole));
    update();
    emit selectionChanged();
}

QRectF TowerWidget::placeOf(Sticks count) const {
    for (const TowerLayout::Stick& stick : rowAt(0).sticks) {
        if (stick.take == count) {
            return stick.slot;
        }
    }
    return {};
}

TowerLayout::Row TowerWidget::rowAt(std::size_t depth) const {
    return depth < piles() ? m_layout.row(depth, piles(), m_model->pile(static_cast<int>(depth)))
                           : TowerLayout::Row{};
}

Sticks TowerWidget::takeAt(QPointF point) const {
    for (const TowerLayout::Stick& stick : rowAt(0).sticks) {
        if (m_playable && stick.slot.contains(point)) {
            return stick.take;
        }
    }
    return 0;
}

void TowerWidget::layOut() {
    m_layout = TowerLayout(m_model->startingTower(), rect());
    m_departure.finish();
}

void TowerWidget::liftAway(Side side, Sticks count, Sticks before) {
    m_taker = side;
    m_departing.clear();
    for (const TowerLayout::Stick& stick :
         m_layout.row(0, piles() + (count == before ? 1 : 0), before).sticks) {
        if (stick.take <= count) {
            m_departing.push_back(stick.slot);
        }
    }
    m_departure.run(std::chrono::milliseconds(550));
}

void TowerWidget::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void TowerWidget::mouseMoveEvent(QMouseEvent* event) {
    // Moving off the sticks keeps the selection, so that the Take button can be reached.
    const Sticks count = takeAt(event->position());
    setCursor(count > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (count > 0) {
        select(count);
    }
}

void TowerWidget::mousePressEvent(QMouseEvent* event) {
    // The second half of a double click must not make the next player's move.
    const Sticks count = takeAt(event->position());
    if (count > 0 && event->button() == Qt::LeftButton &&
        event->type() == QEvent::MouseButtonPress) {
        emit chosen(count);
    }
}

void TowerWidget::keyPressEvent(QKeyEvent* event) {
    if (!m_playable || piles() == 0) {
        return QWidget::keyPressEvent(event);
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
        QWidget::keyPressEvent(event);
    }
}

/// Digits add up to a number for as long as the pile has that many; then they start a new one.
void TowerWidget::typeDigit(int digit) {
    const qint64 longer = 10 * m_typed + digit;
    select(static_cast<Sticks>(longer <= m_model->pile(0) ? longer : digit));
    m_typed = m_selection;
}

void TowerWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGround(painter);
    for (std::size_t depth = 0; depth < std::min(piles(), m_layout.rows()); ++depth) {
        paintRow(painter, depth);
    }
    paintDeparting(painter);
}

void TowerWidget::paintRow(QPainter& painter, std::size_t depth) const {
    const theme::Colours& colours = theme::colours();
    const PainterState saved(painter);
    const TowerLayout::Row row = rowAt(depth);
    const Sticks sticks = m_model->pile(static_cast<int>(depth));
    const bool top = depth == 0;
    if (top) {
        drawBox(painter, row.area.adjusted(0, 1, 0, 0), theme::controlRadius, colours.accentWash,
                m_playable && hasFocus() ? colours.accent : QColor(), 1.5);
    }
    drawShelf(painter, row.area);
    if (row.bundled == 0) {
        drawText(painter, {row.area.right() + theme::grid, row.area.top(), 40, row.area.height()},
                 countText(sticks),
                 row.area.height() > 48 ? theme::Type::Heading : theme::Type::Strong,
                 top ? colours.text : colours.muted, Qt::AlignLeft | Qt::AlignVCenter);
    } else {
        drawBundle(painter, row.bundle, countText(sticks));
    }

    painter.setOpacity(top ? 1 : 0.7);
    const QColor moverColour = colours.series.at(indexOf(m_model->game().mover()));
    for (const TowerLayout::Stick& stick : row.sticks) {
        const bool lifted = top && stick.take <= m_selection;
        drawStick(painter, stick.slot.translated(0, lifted ? -0.13 * row.area.height() : 0),
                  lifted ? moverColour : QColor());
    }
}

void TowerWidget::paintGround(QPainter& painter) const {
    const QRectF ground = m_layout.ground();
    const QRectF strip =
        centredAt(ground.center() + QPointF(0, 1),
                  {std::min<qreal>(width(), std::max(160.0, ground.width() + 32)), 20});
    drawBox(painter, strip, theme::controlRadius, theme::colours().sunken);
    if (piles() > m_layout.rows()) {
        drawText(painter, strip,
                 tr("%1 below").arg(countText(piles() - m_layout.rows(), "more pile")),
                 theme::Type::Body, theme::colours().muted);
    } else if (piles() == 0) {
        drawText(painter, strip, tr("No sticks left"), theme::Type::Body, theme::colours().muted);
    }
}

/// Taken sticks take their taker's colour, rise, and leave towards that player's side.
void TowerWidget::paintDeparting(QPainter& painter) const {
    const qreal progress = m_departure.progress();
    if (progress >= 1) {
        return;
    }
    painter.setOpacity(1 - phase(progress, 0.55, 1));
    const qreal sideways = (m_taker == Side::Left ? -0.4 : 0.4) * width() * phase(progress, 0.3, 1);
    for (const QRectF& slot : m_departing) {
        drawStick(painter,
                  slot.translated(sideways, -0.18 * slot.height() * phase(progress, 0, 0.25)),
                  theme::colours().series.at(indexOf(m_taker)));
    }
}

} // namespace playbench
