#include "views/plots/Legend.h"

#include "views/theme/Painting.h"

namespace playbench {
namespace {

constexpr int sampleWidth = 20;
constexpr int legendRowHeight = 20;

} // namespace

Legend::Legend() {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::setEntries(std::vector<Entry> entries) {
    const bool sameSize = std::ranges::equal(entries, m_entries, {}, &Entry::name, &Entry::name);
    m_entries = std::move(entries);
    if (!sameSize) {
        QStringList names;
        std::ranges::transform(m_entries, std::back_inserter(names), &Entry::name);
        setAccessibleName(names.join(". "));
        updateGeometry();
    }
    update();
}

int Legend::heightForWidth(int width) const {
    return m_entries.empty() ? 0 : places(width).back().bottom() + 1;
}

std::vector<QRect> Legend::places(int width) const {
    std::vector<QRect> found;
    QPoint next;
    for (const Entry& entry : m_entries) {
        const int needed = sampleWidth + theme::grid + fontMetrics().horizontalAdvance(entry.name);
        if (next.x() > 0 && next.x() + needed > width) {
            next = {0, next.y() + legendRowHeight};
        }
        found.emplace_back(next, QSize(needed, legendRowHeight));
        next.rx() += needed + theme::grid;
    }
    return found;
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter, width());
}

void Legend::paint(QPainter& painter, int width) const {
    const PainterState saved(painter);
    const std::vector<QRect> areas = places(width);
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const QRectF area = areas[i];
        painter.setPen(m_entries[i].pen());
        painter.drawLine(QLineF(area.left() + 1, area.center().y(), area.left() + sampleWidth,
                                area.center().y()));
        drawText(painter, area.adjusted(sampleWidth + 5, 0, 0, 0), m_entries[i].name,
                 theme::Type::Body, theme::colours().text, Qt::AlignLeft | Qt::AlignVCenter);
    }
}

} // namespace playbench
