#include "views/baskets/VerdictGrid.h"

#include "models/engine/text/Wording.h"
#include "views/baskets/BasketArt.h"
#include "views/theme/Painting.h"
#include "views/town/TownArt.h"
#include "views/widgets/Controls.h"

#include <QKeyEvent>

namespace playbench {
namespace {

QColor inkOn(Verdict verdict) {
    return qGray(verdictFillColour(verdict).rgb()) < 120 ? QColor(Qt::white) : QColor(0x241e36);
}

constexpr qreal gridTitle = 20;

} // namespace

VerdictGrid::VerdictGrid(QString firstTitle, QString secondTitle)
    : m_firstTitle(std::move(firstTitle)), m_secondTitle(std::move(secondTitle)) {
    setAccessibleName(tr("Verdict grid"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void VerdictGrid::setVerdicts(std::vector<Basket> baskets, VerdictTable verdicts,
                              std::vector<bool> isWrong) {
    m_baskets = std::move(baskets);
    m_verdicts = std::move(verdicts);
    m_isWrong = std::move(isWrong);
    moveTo(m_cell.isNull() ? QPoint(1, 0) : m_cell);
}

Verdict VerdictGrid::verdictAt(QPoint cell) const {
    return m_verdicts.at(cell.y() * m_baskets.size() + cell.x());
}

bool VerdictGrid::isWrongAt(QPoint cell) const {
    return !m_isWrong.empty() && m_isWrong.at(cell.y() * m_baskets.size() + cell.x());
}

void VerdictGrid::choose() {
    if (!m_verdicts.empty()) {
        emit chosen(m_baskets.at(m_cell.x()), m_baskets.at(m_cell.y()));
    }
}

qreal VerdictGrid::basketSide() const {
    return std::max(28, std::min(width(), height()) / 12);
}

QRectF VerdictGrid::cellsArea() const {
    const qreal margin = gridTitle + basketSide();
    const qreal side = std::max(1.0, std::min(width(), height()) - margin - 2);
    return {margin, margin, side, side};
}

QRectF VerdictGrid::areaOf(QPoint cell) const {
    const qreal side = cellsArea().width() / basketCount();
    return {cellsArea().topLeft() + QPointF(cell) * side, QSizeF(side, side)};
}

void VerdictGrid::moveTo(QPoint cell) {
    QString sentence;
    if (!m_verdicts.empty()) {
        m_cell = {std::clamp(cell.x(), 0, basketCount() - 1),
                  std::clamp(cell.y(), 0, basketCount() - 1)};
        sentence = tr("%1 %2, %3 %4: %5.")
                       .arg(m_firstTitle, qString(m_baskets.at(m_cell.x()).describe()),
                            m_secondTitle.toLower(), qString(m_baskets.at(m_cell.y()).describe()),
                            isWrongAt(m_cell) ? tr("wrong") : qString(toText(verdictAt(m_cell))));
    }
    setAccessibleDescription(sentence);
    update();
    emit described(sentence);
}

void VerdictGrid::mouseMoveEvent(QMouseEvent* event) {
    if (cellsArea().contains(event->position())) {
        const QPointF cell =
            (event->position() - cellsArea().topLeft()) * basketCount() / cellsArea().width();
        moveTo({static_cast<int>(cell.x()), static_cast<int>(cell.y())});
    }
}

void VerdictGrid::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (cellsArea().contains(event->position())) {
        choose();
    }
}

void VerdictGrid::keyPressEvent(QKeyEvent* event) {
    if (isEnter(event)) {
        choose();
        return;
    }
    const QHash<int, QPoint> moves{{Qt::Key_Left, {-1, 0}},
                                   {Qt::Key_Right, {1, 0}},
                                   {Qt::Key_Up, {0, -1}},
                                   {Qt::Key_Down, {0, 1}}};
    event->setAccepted(moves.contains(event->key()));
    moveTo(m_cell + moves.value(event->key()));
}

void VerdictGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const theme::Colours& colours = theme::colours();
    const QRectF cells = cellsArea();
    if (m_verdicts.empty()) {
        drawBox(painter, cells, theme::controlRadius, colours.sunken);
        drawText(painter, cells, tr("No verdicts"), theme::Type::Body, colours.muted);
        return;
    }
    paintCells(painter);
    paintBaskets(painter);
    const qreal ring = std::max(10.0, areaOf(m_cell).width() + 2);
    drawBox(painter, centredAt(areaOf(m_cell).center(), {ring, ring}), 3, {},
            hasFocus() ? colours.accent : colours.text, 2);

    drawText(painter, {cells.left(), 0, cells.width(), gridTitle}, m_firstTitle, theme::Type::Body,
             colours.muted);
    painter.rotate(-90);
    drawText(painter, {-cells.bottom(), 0, cells.height(), gridTitle}, m_secondTitle,
             theme::Type::Body, colours.muted);
}

void VerdictGrid::paintCells(QPainter& painter) const {
    const int count = basketCount();
    if (areaOf({}).width() < 12 && m_isWrong.empty()) {
        QImage image(reinterpret_cast<const uchar*>(m_verdicts.data()), count, count, count,
                     QImage::Format_Indexed8);
        image.setColorCount(verdictsBestFirst.size());
        for (const Verdict verdict : verdictsBestFirst) {
            image.setColor(static_cast<int>(verdict), verdictFillColour(verdict).rgb());
        }
        painter.drawImage(cellsArea(), image);
        return;
    }
    for (int i = 0; i < count * count; ++i) {
        const QPoint cell(i % count, i / count);
        const Verdict verdict = verdictAt(cell);
        const theme::Colours& colours = theme::colours();
        // Among a student's answers the right ones are pale, so that the wrong ones stand out.
        const bool isWrong = isWrongAt(cell);
        QColor fill = verdictFillColour(verdict);
        QColor ink = inkOn(verdict);
        if (isWrong) {
            fill = colours.danger;
            ink = colours.surface;
        } else if (!m_isWrong.empty()) {
            fill = blend(colours.surface, fill, 0.25);
            ink = colours.muted;
        }
        drawBox(painter, areaOf(cell).adjusted(0.5, 0.5, -0.5, -0.5), 2, fill);
        drawText(painter, centredAt(areaOf(cell).center(), {20, 20}),
                 isWrong ? "✗" : verdictSign(verdict), theme::Type::Body, ink);
    }
}

/// Draws as many baskets as fit along the top and left edges.
void VerdictGrid::paintBaskets(QPainter& painter) const {
    const int stride = qCeil(0.8 * basketSide() / areaOf({}).width());
    const qreal side = std::min(basketSide(), stride * areaOf({}).width());
    const qreal edge = gridTitle + basketSide() - side / 2 - 2;
    for (int i = stride / 2; i < basketCount(); i += stride) {
        const qreal along = areaOf({i, i}).center().x();
        for (const QPointF centre : {QPointF(along, edge), QPointF(edge, along)}) {
            drawBasket(painter, centredAt(centre, {side, side}), m_baskets.at(i));
        }
    }
}

} // namespace playbench
