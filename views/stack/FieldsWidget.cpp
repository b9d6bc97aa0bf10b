#include "views/stack/FieldsWidget.h"

#include "views/theme/Painting.h"

#include <QPainterPath>

namespace playbench {
namespace {

using Cell = FieldPicture::Cell;
using Column = FieldPicture::Column;

constexpr qreal fieldLine = 18;
constexpr qreal indexWidth = 26;

QFont fieldFont(qreal rowHeight = fieldLine) {
    return theme::font(theme::Type::Code, std::clamp(0.5 * rowHeight, 11.0, 17.0));
}

const Cell* cellWithKey(const FieldPicture& picture, const QString& key) {
    for (const Column& column : picture.columns) {
        if (const auto cell = std::ranges::find(column.cells, key, &Cell::key);
            cell != column.cells.end()) {
            return &*cell;
        }
    }
    return nullptr;
}

/// Returns the key of the node or array slot that the variable points at, or an empty string.
QString targetOf(const FieldPicture::Variable& variable, const FieldPicture& picture) {
    const auto array = std::ranges::find(picture.columns, Column::Kind::Array, &Column::kind);
    const QString key = variable.index && array != picture.columns.end()
                            ? array->name + ' ' + QString::number(*variable.index)
                            : variable.to;
    return cellWithKey(picture, key) != nullptr ? key : QString();
}

QString labelOf(const FieldPicture::Variable& variable) {
    return variable.to.isEmpty() ? variable.name + " = " + variable.text : variable.name;
}

QPainterPath linePath(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

} // namespace

FieldsWidget::FieldsWidget() {
    setAccessibleName(tr("Picture of your stack's fields"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FieldsWidget::showPicture(const FieldPicture* before, const FieldPicture* picture) {
    m_now = picture != nullptr ? *picture : FieldPicture({});
    m_before = before != nullptr ? *before : m_now;
    setAccessibleDescription(m_now.description());
    m_tween.run(std::chrono::milliseconds(450));
}

FieldsWidget::Layout FieldsWidget::layOut(const FieldPicture& picture) const {
    Layout layout;
    qreal top = 0;
    qreal labelWidth = 0;
    for (const FieldPicture::Variable& variable : picture.variables) {
        if (targetOf(variable, picture).isEmpty()) {
            layout.pointers[variable.name] = {0, std::exchange(top, top + fieldLine), 1.0 * width(),
                                              fieldLine};
        } else {
            labelWidth = std::max(
                labelWidth, QFontMetricsF(fieldFont()).horizontalAdvance(labelOf(variable)) + 22);
        }
    }
    const qreal floor = height() - fieldLine - 2;
    const qreal share = width() / std::max(1.0, static_cast<qreal>(picture.columns.size()));
    labelWidth = std::min(labelWidth, 0.45 * share);
    const qreal cellWidth = std::clamp(share - indexWidth - labelWidth - 2, 24.0, 170.0);
    for (const Column& column : picture.columns) {
        const bool isChain = column.kind == Column::Kind::Chain;
        const qreal start = share * static_cast<qreal>(layout.titles.size());
        const qreal left =
            start + indexWidth + std::max(0.0, share - indexWidth - cellWidth - labelWidth) / 2;
        const auto count = static_cast<qreal>(column.cells.size());
        const qreal pitch = std::min(isChain ? 60.0 : 40.0, (floor - top) / std::max(1.0, count));
        // The bottom of the stack is at the bottom: an array's first slot, and a chain's last node.
        for (qreal place = 0; const Cell& cell : column.cells) {
            const qreal level = isChain ? count - place++ : ++place;
            layout.cells[cell.key] = {left, floor - level * pitch, cellWidth,
                                      isChain ? 0.58 * pitch : pitch - 2};
        }
        layout.titles.append({start, floor + 2, share, fieldLine});
    }
    QHash<QString, int> pointersAt;
    for (const FieldPicture::Variable& variable : picture.variables) {
        if (const QString target = targetOf(variable, picture); !target.isEmpty()) {
            const QRectF cell = layout.cells[target];
            layout.pointers[variable.name] = {
                cell.right() + 2, cell.center().y() - fieldLine / 2 - 13 * pointersAt[target]++,
                labelWidth, fieldLine};
        }
    }
    return layout;
}

QRectF FieldsWidget::animatedRect(const QRectF& from, const QRectF& to) const {
    const qreal share = smoothStep(m_tween.progress(), 0, 1);
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share,
            from.size() + (to.size() - from.size()) * share};
}

void FieldsWidget::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    const Layout before = layOut(m_before);
    const Layout now = layOut(m_now);
    const auto lifted = [](const QRectF& area) { return area.translated(0, -5 * theme::grid); };

    painter.setOpacity(1 - m_tween.progress());
    for (const auto& [key, area] : before.cells.asKeyValueRange()) {
        if (!now.cells.contains(key)) {
            paintCell(painter, *cellWithKey(m_before, key), animatedRect(area, lifted(area)),
                      false);
        }
    }
    QHash<QString, QRectF> places;
    for (const auto& [key, area] : now.cells.asKeyValueRange()) {
        places[key] = animatedRect(before.cells.value(key, lifted(area)), area);
    }
    for (qsizetype number = 0; const Column& column : std::as_const(m_now.columns)) {
        for (const Cell& cell : column.cells) {
            const Cell* old = cellWithKey(m_before, cell.key);
            painter.setOpacity(old != nullptr ? 1 : m_tween.progress());
            paintCell(painter, cell, places[cell.key],
                      cell.text != (old != nullptr ? old->text : "null"));
            paintLinks(painter, cell, places);
        }
        painter.setOpacity(1);
        QString title = column.type;
        if (column.kind != Column::Kind::Chain) {
            title = column.cells.isEmpty() ? tr("%1: an empty %2").arg(column.name, column.type)
                                           : column.name + ": " + column.type;
        }
        drawText(painter, now.titles[number++], title, fieldFont(), colours.muted);
    }
    painter.setOpacity(1);
    paintVariables(painter, before, now);
}

void FieldsWidget::paintCell(QPainter& painter, const Cell& cell, const QRectF& area,
                             bool isChanged) const {
    const theme::Colours& colours = theme::colours();
    if (cell.isGap) {
        drawText(painter, area, "⋮", fieldFont(area.height()), colours.muted);
        return;
    }
    const bool isSpare = cell.text == "null" && cell.links.isEmpty();
    drawBox(painter, area, cell.index ? 3 : theme::controlRadius,
            isSpare ? QColor() : colours.accentWash, isChanged ? colours.accent : colours.line,
            isChanged ? 2 : 1);
    const bool fits =
        QFontMetricsF(fieldFont(area.height())).horizontalAdvance(cell.text) < area.width() - 6;
    drawText(painter, area.adjusted(3, 0, -3, 0), cell.text,
             fits ? fieldFont(area.height()) : fieldFont(), isSpare ? colours.muted : colours.text);
    if (cell.index) {
        drawText(painter,
                 {area.left() - 2 * indexWidth, area.top(), 2 * indexWidth - 4, area.height()},
                 QString::number(*cell.index), fieldFont(), colours.muted,
                 Qt::AlignRight | Qt::AlignVCenter);
    }
}

/// A link to the node below goes straight down. Any other bends round the left of the chain.
void FieldsWidget::paintLinks(QPainter& painter, const Cell& cell,
                              const QHash<QString, QRectF>& cells) const {
    const theme::Colours& colours = theme::colours();
    const QRectF from = cells[cell.key];
    const QRectF below(from.center().x() + 6, from.bottom(), from.width(), 0.7 * from.height());
    bool isBelowTaken = false;
    for (const FieldPicture::Link& link : cell.links) {
        const QRectF to = cells.value(link.to);
        const bool isNext = to.left() == from.left() && to.top() > from.bottom() &&
                            to.top() < from.bottom() + from.height();
        if (isNext) {
            drawArrow(painter,
                      linePath({from.center().x(), from.bottom()}, {to.center().x(), to.top()}),
                      colours.text);
        } else if (!to.isNull()) {
            QPainterPath bend({from.left(), from.center().y() + 5});
            const QPointF end(to.left(), to.center().y() - 5);
            bend.cubicTo(bend.currentPosition() + QPointF(-indexWidth, 6),
                         end - QPointF(indexWidth, 6), end);
            drawArrow(painter, bend, link.name == m_now.cycle() ? colours.danger : colours.muted);
        }
        const bool endsHere =
            link.to.isEmpty() &&
            std::ranges::none_of(cell.links, [&](const FieldPicture::Link& other) {
                return cells.value(other.to).top() > from.top();
            });
        if ((isNext || endsHere) && below.height() > 11 && !std::exchange(isBelowTaken, true)) {
            drawText(painter,
                     isNext ? below
                            : QRectF(from.left() - indexWidth, below.top(),
                                     from.width() + 2 * indexWidth, below.height()),
                     isNext ? link.name : link.name + " = null", fieldFont(), colours.muted,
                     Qt::AlignVCenter | (isNext ? Qt::AlignLeft : Qt::AlignHCenter));
        }
    }
}

void FieldsWidget::paintVariables(QPainter& painter, const Layout& before,
                                  const Layout& now) const {
    const theme::Colours& colours = theme::colours();
    for (const FieldPicture::Variable& variable : m_now.variables) {
        const auto old =
            std::ranges::find(m_before.variables, variable.name, &FieldPicture::Variable::name);
        const bool isChanged = old != m_before.variables.end() &&
                               (old->text != variable.text || old->to != variable.to);
        const QColor ink = isChanged ? colours.accent : colours.text;
        const QRectF place = now.pointers[variable.name];
        QRectF area = animatedRect(before.pointers.value(variable.name, place), place);
        if (!targetOf(variable, m_now).isEmpty()) {
            drawArrow(
                painter,
                linePath({area.left() + 14, area.center().y()}, {area.left(), area.center().y()}),
                ink);
            area.setLeft(area.left() + 17);
        }
        drawText(painter, area, labelOf(variable), fieldFont(), ink,
                 Qt::AlignLeft | Qt::AlignVCenter);
    }
}

} // namespace playbench
