#include "views/town/RankingView.h"

#include "views/theme/Painting.h"
#include "views/town/TownArt.h"

namespace playbench {
namespace {

constexpr QSize standingSize(124, 50);

void drawStanding(QPainter& painter, const QRectF& area, const PreferenceStanding& standing) {
    const theme::Colours& colours = theme::colours();
    // The badges are the key to the scene's, so with little room they share the name's line.
    const bool roomy = area.width() > 220;
    const qreal badge = roomy ? 32 : 18;
    drawBadge(painter, {area.left(), area.top() + (roomy ? 6 : 0), badge, badge}, standing.id,
              standing.name);
    const QRectF line = QRectF(area.topLeft(), QSizeF(area.width() - 8, 19))
                            .adjusted(roomy ? badge + 6 : 0, 0, 0, 0);
    drawText(
        painter, line.adjusted(roomy ? 0 : badge + 3, 0, 8, 0),
        standing.place > 0 ? QString("%1. %2").arg(QString::number(standing.place), standing.name)
                           : standing.name,
        theme::Type::Strong, standing.place == 1 ? colours.accent : colours.text, Qt::AlignVCenter);
    const bool fits =
        QFontMetricsF(theme::font(theme::Type::Body)).horizontalAdvance(standing.text()) <
        line.width();
    drawText(painter, line.translated(0, 18),
             fits ? standing.text() : standing.text().section(", ", 0, 1), theme::Type::Body,
             colours.muted, Qt::AlignVCenter);
    QRectF bar(line.left(), line.top() + 39, 0, 8);
    for (const Verdict verdict : verdictsBestFirst) {
        bar.setWidth(line.width() * static_cast<qreal>(standing.count(verdict)) /
                     static_cast<qreal>(standing.total()));
        painter.fillRect(bar, fillOf(verdict));
        bar.moveLeft(bar.right());
    }
}

} // namespace

RankingView::RankingView(Qt::Orientation orientation) : m_orientation(orientation) {
    setAccessibleName(tr("Ranking"));
    setToolTip(tr("Against the basket that it began with, a kid is better off (green), the same "
                  "(grey), unable to tell (yellow) or worse off (red)."));
    setMinimumSize(standingSize);
    setSizePolicy(QSizePolicy::Expanding,
                  orientation == Qt::Horizontal ? QSizePolicy::Fixed : QSizePolicy::Expanding);
}

void RankingView::setRanking(std::vector<PreferenceStanding> ranking) {
    m_ranking = std::move(ranking);
    QStringList words;
    for (const PreferenceStanding& standing : m_ranking) {
        words << standing.name + ": " + standing.text();
    }
    setAccessibleDescription(words.join(". "));
    update();
}

void RankingView::paintEvent(QPaintEvent* /*event*/) {
    const bool across = m_orientation == Qt::Horizontal;
    const int count =
        std::clamp(across ? width() / standingSize.width() : height() / standingSize.height(), 0,
                   static_cast<int>(m_ranking.size()));
    QPainter painter(this);
    for (int place = 0; place < count; ++place) {
        const qreal pitch = across ? std::min(280.0, 1.0 * width() / count)
                                   : std::min(64.0, 1.0 * height() / count);
        drawStanding(painter,
                     across ? QRectF(place * pitch, 0, pitch, height())
                            : QRectF(0, place * pitch, width(), pitch),
                     m_ranking[place]);
    }
}

} // namespace playbench
