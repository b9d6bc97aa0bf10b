#include "views/nim/TierScale.h"

#include "models/engine/text/Wording.h"
#include "models/nim/gauntlet/GauntletReport.h"
#include "views/theme/Painting.h"

namespace playbench {

TierScale::TierScale() {
    setAccessibleName(tr("Points"));
    setFixedHeight(11 * theme::grid);
}

void TierScale::showResult(const GauntletResult& result) {
    setVisible(result.earnsPoints);
    m_rate = result.tally.games() > 0 ? std::optional(result.tally.winRate()) : std::nullopt;
    setAccessibleDescription(m_rate ? rateFigure(result) + ", " +
                                          countText(pointsFor(*m_rate), "point")
                                    : tr("Points for a win rate"));
    update();
}

void TierScale::paintEvent(QPaintEvent* /*event*/) {
    constexpr double lowestRate = 0.4;
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    const PainterState smooth(painter);
    drawText(painter, QRectF(0, 0, width(), 26), accessibleDescription(),
             m_rate ? theme::Type::Heading : theme::Type::Strong, colours.text, Qt::AlignVCenter);

    const QRectF track(0, 49, width() - 12, 12);
    const auto xOf = [&](double rate) {
        return track.width() * std::max(0.0, rate - lowestRate) / (1 - lowestRate);
    };
    drawBox(painter, track, 6, colours.sunken);
    if (m_rate) {
        drawBox(painter, {track.topLeft(), QSizeF(std::max(12.0, xOf(*m_rate)), track.height())}, 6,
                colours.accent);
    }
    for (const Tier& tier : pointTiers) {
        const bool isReached = m_rate >= tier.rate;
        const qreal x = xOf(tier.rate);
        painter.fillRect(QRectF(x - 1, track.top() - 3, 2, track.height() + 6), colours.text);
        drawText(painter, centredAt({x, track.top() - 13}, {40, 20}), countText(tier.points),
                 isReached ? theme::Type::Strong : theme::Type::Body,
                 isReached ? colours.accent : colours.muted);
        drawText(painter, centredAt({x, track.bottom() + 13}, {40, 20}), percentText(tier.rate, 0),
                 theme::Type::Body, colours.muted);
    }
}

} // namespace playbench
