#include "views/town/village/TownView.h"

#include "models/engine/text/Wording.h"
#include "views/theme/Painting.h"
#include "views/town/TownArt.h"
#include "views/widgets/Controls.h"

namespace playbench {

TownView::TownView(TownModel* town, HistoryModel* history, const QString& name)
    : m_town(town), m_history(history) {
    setAccessibleName(name);
    setCacheMode(CacheNone);
    connect(town, &TownModel::restarted, this, [this] { sendTo(std::nullopt); });
    connect(history, &HistoryModel::changed, viewport(), qOverload<>(&QWidget::update));
}

void TownView::send() {
    const std::optional<TownPick> chosen = m_history->followed();
    if (m_kidToSend) {
        sendTo(chosen);
    } else if (chosen && chosen->who.isKid()) {
        m_kidToSend = chosen->who;
        m_history->follow({*m_kidToSend});
    } else {
        m_history->follow(HistoryModel::OneKid);
    }
    setFocus();
}

void TownView::sendTo(std::optional<TownPick> host) {
    const std::optional<Resident> kid = std::exchange(m_kidToSend, std::nullopt);
    m_pressedKid.reset();
    m_dragPosition.reset();
    if (kid && host && host->who != kid && m_town->isPlayable()) {
        m_town->send(*kid, host->who);
    }
    viewport()->update();
}

void TownView::choose(std::optional<TownPick> pick) {
    if (m_kidToSend) {
        sendTo(pick);
        return;
    }
    m_town->animation().dismiss();
    if (pick) {
        m_history->follow(*pick);
    } else {
        m_history->follow(HistoryModel::Nothing);
    }
}

/// Returns whether an arrow key moves the selection. With no selection, or with Shift, it pans.
bool TownView::takesKey(const QKeyEvent& event) const {
    return event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down && m_history->followed() &&
           !event.modifiers().testFlag(Qt::ShiftModifier);
}

bool TownView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && takesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return SceneView::event(event);
}

void TownView::resizeEvent(QResizeEvent* event) {
    SceneView::resizeEvent(event);
    arrange();
}

void TownView::keyPressEvent(QKeyEvent* event) {
    if (takesKey(*event)) {
        moveChoice(event->key());
    } else if (isEnter(event)) {
        send();
    } else if (event->key() == Qt::Key_Escape) {
        choose(std::nullopt);
    } else {
        SceneView::keyPressEvent(event);
    }
}

void TownView::moveChoice(int key) {
    Resident who = m_history->followed().value().who;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        who.role = key == Qt::Key_Up ? TownRole::House : TownRole::Kid;
    }
    if (const auto count = static_cast<std::uint32_t>(m_town->town().count(who.role)); count > 0) {
        std::uint32_t step = 0;
        if (key == Qt::Key_Right) {
            step = 1;
        } else if (key == Qt::Key_Left) {
            step = count - 1;
        }
        who.index = (who.index + step) % count;
        m_history->follow({who});
        ensureVisible(areaOf({who}), 0, 0);
    }
}

void TownView::mousePressEvent(QMouseEvent* event) {
    // Zoomed into the overview there is a kid under every point, and a drag must still pan.
    const std::optional<TownPick> pick = pickAt(mapToScene(event->pos()));
    const bool isKid = pick && pick->who.isKid() && (zoom() == 1 || pick == m_history->followed());
    m_pressedKid =
        isKid && event->button() == Qt::LeftButton ? std::optional(pick->who) : std::nullopt;
    SceneView::mousePressEvent(event);
}

void TownView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressedKid) {
        SceneView::mouseMoveEvent(event);
        return;
    }
    if (m_dragPosition || isDrag(*event)) {
        m_kidToSend = m_pressedKid;
        m_dragPosition = event->pos();
        viewport()->update();
    }
}

void TownView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_dragPosition) {
        sendTo(pickAt(mapToScene(event->pos())));
    }
    m_pressedKid.reset();
    SceneView::mouseReleaseEvent(event);
}

void TownView::drawRing(QPainter& painter, TownPick pick, const QColor& colour) const {
    const qreal pixel = 1 / transform().m11();
    const QRectF area = areaOf(pick);
    drawBox(painter,
            centredAt(area.center(),
                      area.size().expandedTo(QSizeF(10, 10) * pixel) + QSizeF(6, 6) * pixel),
            8 * pixel, {}, colour, 2.5 * pixel);
}

void TownView::drawForeground(QPainter* painter, const QRectF& exposed) {
    SceneView::drawForeground(painter, exposed);
    const auto marked =
        m_dragPosition ? pickAt(mapToScene(*m_dragPosition)) : m_history->followed();
    if (marked && (m_kidToSend || m_town->animation().closeUp() == nullptr)) {
        drawRing(*painter, {marked->who, marked->basket && !m_kidToSend}, highlightColour);
    }
    if (m_kidToSend) {
        const PainterState saved(*painter);
        painter->setWorldTransform(viewportTransform().inverted(), true);
        const QString name = qString(m_town->town().nameOf(*m_kidToSend));
        drawPill(*painter, QRectF(0, 4, width(), 26),
                 m_dragPosition ? tr("Drop %1 on a house or a friend").arg(name)
                                : tr("Send %1 where? Click, or use the arrows and Enter").arg(name),
                 Qt::black, highlightColour);
        if (m_dragPosition) {
            drawKid(*painter, centredAt(*m_dragPosition, {48, 72}), m_kidToSend->index,
                    Verdict::Equal);
        }
    }
}

} // namespace playbench
