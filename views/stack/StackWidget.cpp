#include "views/stack/StackWidget.h"

#include "views/theme/Painting.h"

namespace playbench {
namespace {

/// Returns the distance between blocks. It grows with the widget, so that a large window is not
/// mostly an empty box.
qreal blockPitch(const QWidget& widget) {
    return std::clamp(widget.height() / 9.0, widget.width() < 170 ? 30.0 : 44.0, 76.0);
}

void drawBlock(QPainter& painter, const QRectF& area, const QString& text, bool top) {
    const theme::Colours& colours = theme::colours();
    drawBox(painter, area, theme::controlRadius, top ? colours.accent : colours.accentWash);
    theme::Type type = theme::Type::Body;
    if (area.height() > 56 && area.width() > 150) {
        type = theme::Type::Title;
    } else if (area.width() > 100) {
        type = theme::Type::Heading;
    }
    drawText(painter, area.adjusted(2, 0, -2, 0), text, type,
             top ? colours.onAccent : colours.text);
}

} // namespace

StackWidget::StackWidget(const StackModel* model) : m_model(model) {
    setAccessibleName(tr("Picture of the stack"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(model, &StackModel::rowsInserted, this, [this] { animate(Animation::Push); });
    connect(model, &StackModel::peeked, this, [this] { animate(Animation::Peek); });
    connect(model, &StackModel::modelReset, this, [this] { m_tween.finish(); });
    connect(model, &StackModel::rowsAboutToBeRemoved, this, [this] {
        m_popped = m_model->index(0, 0).data().toString();
        animate(Animation::Pop);
    });
}

void StackWidget::animate(Animation what) {
    m_animation = what;
    m_tween.run(std::chrono::milliseconds(what == Animation::Push ? 300 : 500));
}

QRectF StackWidget::box() const {
    // A narrow picture has no room for the word "top".
    const qreal boxWidth =
        std::min(5.5 * blockPitch(*this), width() - (width() < 220 ? 6.0 : 96.0));
    return {(width() - boxWidth) / 2, 2.0 * theme::grid, boxWidth, height() - 3.0 * theme::grid};
}

int StackWidget::capacity() const {
    return std::max(2, static_cast<int>(box().height() / blockPitch(*this)));
}

QRectF StackWidget::placeAt(int level) const {
    const QRectF inside = box().adjusted(theme::grid, 0, -theme::grid, -theme::grid / 2.0);
    const qreal pitch = blockPitch(*this);
    return {inside.left(), inside.bottom() - (level + 1) * pitch, inside.width(), pitch - 4};
}

void StackWidget::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    const PainterState saved(painter);
    painter.setPen(QPen(colours.muted, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({box().topLeft(), box().bottomLeft(), box().bottomRight(), box().topRight()}));

    const int size = m_model->rowCount();
    const int levels = std::min(size, capacity());
    const qreal progress = m_tween.progress();
    if (size == 0) {
        drawText(painter, placeAt(0), tr("empty"), theme::Type::Body, colours.muted);
    }
    for (int row = 0; row < levels; ++row) {
        QRectF place = placeAt(levels - 1 - row);
        if (row == levels - 1 && size > levels) {
            drawText(painter, place, tr("and %1 more").arg(size - row), theme::Type::Body,
                     colours.muted);
            continue;
        }
        if (row == 0) {
            drawText(painter, {box().right() + theme::grid, place.top(), 40, place.height()},
                     tr("top"), theme::Type::Strong, colours.accent,
                     Qt::AlignLeft | Qt::AlignVCenter);
            const qreal drop =
                m_animation == Animation::Push ? (1 - progress * progress) * place.bottom() : 0;
            const qreal bob =
                m_animation == Animation::Peek ? 4 * 16 * progress * (1 - progress) : 0;
            place.translate(0, -drop - bob);
        }
        drawBlock(painter, place, m_model->index(row, 0).data().toString(), row == 0);
    }
    if (m_animation == Animation::Pop && progress < 1) {
        const QRectF from = placeAt(std::min(size, capacity() - 1));
        painter.setOpacity(1 - smoothStep(progress, 0.5, 1));
        drawBlock(painter, from.translated(0, -from.top() * smoothStep(progress, 0, 1)), m_popped,
                  true);
    }
}

} // namespace playbench
