#include "views/town/EncounterWidget.h"

#include "models/engine/text/Wording.h"
#include "models/town/EncounterText.h"
#include "views/baskets/BasketArt.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"
#include "views/town/TownArt.h"

namespace playbench {
namespace {

using theme::Type;

constexpr qreal lineHeight = 20;
constexpr qreal coinColumn = 56;

/// Cuts a strip off the top of `area` and returns it.
QRectF cutTop(QRectF& area, qreal height) {
    const QRectF strip(area.topLeft(), QSizeF(area.width(), height));
    area.setTop(strip.bottom());
    return strip;
}

} // namespace

EncounterWidget::EncounterWidget(TownModel* town) : m_town(town) {
    setAccessibleName(tr("Encounter"));
    connect(town, &TownModel::advanced, this, [this, log = town->log()] {
        showEncounter(log->rowCount() > 0 ? std::optional(log->encounter(0)) : std::nullopt);
    });
    connect(town, &TownModel::stepped, this, [this] { m_tween.run(m_town->encounterTime()); });
}

void EncounterWidget::showEncounter(std::optional<Encounter> encounter) {
    m_encounter = encounter;
    m_isTrial = false;
    const Town& town = m_town->town();
    setAccessibleDescription(encounter ? encounterOutcome(town, *encounter) + ' ' +
                                             encounterReasons(town, *encounter)
                                       : QString());
    m_tween.finish();
}

void EncounterWidget::showTrial(const Encounter& encounter) {
    showEncounter(encounter);
    m_isTrial = true;
    m_tween.run(m_town->encounterTime());
}

void EncounterWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // The words are the lesson, so they grow in a large window, and shrink sooner than be cut off.
    const qreal least = std::min(1.0, height() / 224.0);
    const qreal roomy = std::min({width() / 520.0, height() / 280.0, 2.0});
    const qreal scale = std::max(least, roomy);
    painter.scale(scale, scale);
    QRectF area({}, QSizeF(size()) / scale);
    if (!m_encounter) {
        return paintIntroduction(painter, area);
    }
    const theme::Colours& colours = theme::colours();
    const QString title = encounterTitle(m_town->town(), *m_encounter);
    drawText(painter, cutTop(area, 26), m_isTrial ? tr("Trial: %1").arg(title) : title,
             Type::Heading, m_isTrial ? colours.accent : colours.text, Qt::AlignHCenter);

    const QString outcome = encounterOutcome(m_town->town(), *m_encounter);
    const qreal outcomeHeight =
        wrappedHeight(outcome, Type::Strong, static_cast<int>(area.width()) - 2 * theme::grid) +
        theme::grid;
    const QRectF banner(0, area.bottom() - outcomeHeight, area.width(), outcomeHeight);
    area.setBottom(banner.top() - 4);

    const QSizeF column(area.width() / 2 - 4, area.height());
    const int reasonWidth = static_cast<int>(column.width());
    const qreal reasonHeight = std::max({wrappedHeight(reasonFor(true), Type::Body, reasonWidth),
                                         wrappedHeight(reasonFor(false), Type::Body, reasonWidth),
                                         wrappedHeight("\n", Type::Body, reasonWidth)});
    const qreal pictureHeight = std::max(32.0, area.height() - 2 * lineHeight - reasonHeight - 6);
    paintParty(painter, {area.topLeft(), column}, pictureHeight, true);
    paintParty(painter, {area.topRight() - QPointF(column.width(), 0), column}, pictureHeight,
               false);
    paintCoin(painter, centredAt({area.center().x(), area.top() + pictureHeight / 2},
                                 {coinColumn, pictureHeight}));

    painter.setOpacity(phase(m_tween.progress(), 0.3, 0.5));
    drawBox(painter, banner, theme::controlRadius,
            m_encounter->swapped() ? colours.accentWash : colours.sunken);
    drawText(painter, banner.adjusted(theme::grid, 0, -theme::grid, 0), outcome, Type::Strong,
             colours.text, Qt::AlignCenter | Qt::TextWordWrap);
}

void EncounterWidget::paintIntroduction(QPainter& painter, QRectF area) const {
    const theme::Colours& colours = theme::colours();
    drawText(painter, cutTop(area, 32), tr("Press Step to see an encounter"), Type::Heading,
             colours.text, Qt::AlignLeft);

    // The first few preferences that kids have, each with the first such kid.
    const Town& town = m_town->town();
    const auto& preferences = town.preferences();
    const qreal rowHeight = std::min(64.0, area.height() / 4);
    for (std::size_t i = 0; i < preferences.size() && area.height() > rowHeight - 1; ++i) {
        if (town.kidsWith(i) == 0) {
            continue;
        }
        const auto& likings = town.kidPreferences();
        const auto kid = static_cast<std::size_t>(std::ranges::find(likings, i) - likings.begin());
        QRectF row = cutTop(area, rowHeight);
        art::draw(painter, costumeOf(kid),
                  fitted({2, 3}, {row.left(), row.top(), 40, rowHeight - 4}));
        row.setLeft(48);
        drawText(painter, cutTop(row, 18), qString(preferences[i].name), Type::Strong, colours.text,
                 Qt::AlignLeft);
        drawText(painter, row, qString(preferences[i].summary), Type::Body, colours.muted,
                 Qt::AlignLeft | (rowHeight < 52 ? Qt::TextSingleLine : Qt::TextWordWrap));
    }
}

QString EncounterWidget::reasonFor(bool first) const {
    if (!first && m_encounter->isVisit()) {
        return tr("A house keeps whatever is left.");
    }
    const Encounter::Party& kid = first ? m_encounter->first : m_encounter->second;
    const Encounter::Party& other = first ? m_encounter->second : m_encounter->first;
    const Town& town = m_town->town();
    return tr("%1: %2").arg(qString(town.preferenceOf(kid.index).name), reasonOf(town, kid, other));
}

void EncounterWidget::paintParty(QPainter& painter, const QRectF& area, qreal pictureHeight,
                                 bool first) const {
    const theme::Colours& colours = theme::colours();
    const Encounter::Party& party = first ? m_encounter->first : m_encounter->second;
    const bool house = !first && m_encounter->isVisit();
    const Basket& basket = m_town->town().basket(party.held);

    // The figure stands on the outer side, and the basket towards the coin.
    QRectF rest = area;
    const QRectF room =
        cutTop(rest, pictureHeight)
            .adjusted(first ? 0 : coinColumn / 2, 0, first ? -coinColumn / 2 : 0, 0);
    const QRectF pair = fitted({house ? 1.8 : 1.5, 1}, room);
    const QSizeF figureSize(pair.height() * (house ? 1 : 2.0 / 3), pair.height());
    const QSizeF basketSize = QSizeF(0.82, 0.82) * pair.height();
    art::draw(
        painter, house ? facadeOf(party.index) : costumeOf(party.index),
        {QPointF(first ? pair.left() : pair.right() - figureSize.width(), pair.top()), figureSize});
    drawBasket(painter,
               {QPointF(first ? pair.right() - basketSize.width() : pair.left(),
                        pair.bottom() - basketSize.height()),
                basketSize},
               basket);

    drawText(painter, cutTop(rest, lineHeight), qString(basket.describe()), Type::Body,
             colours.text);
    const QColor ink = house ? colours.muted : colourOf(party.verdict);
    const QStringList stances{tr("opposed"), tr("undecided"), tr("wants it")};
    const QString verdict = tr("%1: %2").arg(qString(toText(party.verdict)),
                                             stances.at(static_cast<int>(stanceOf(party.verdict))));
    drawPill(painter, cutTop(rest, lineHeight + 2), house ? tr("On offer") : verdict, ink,
             theme::faded(ink, 0.14));
    drawText(painter, rest.adjusted(0, 2, 0, 0), reasonFor(first), Type::Body, colours.muted,
             Qt::AlignHCenter | Qt::TextWordWrap);
}

void EncounterWidget::paintCoin(QPainter& painter, const QRectF& area) const {
    const theme::Colours& colours = theme::colours();
    const PainterState saved(painter);
    const qreal side = std::clamp(area.height() - lineHeight, 16.0, 48.0);
    const QRectF coin = centredAt(area.center() - QPointF(0, lineHeight / 2), {side, side});
    const QRectF caption = centredAt({coin.center().x(), coin.bottom() + lineHeight / 2},
                                     {coinColumn + 8, lineHeight});
    if (!m_encounter->coinDecided()) {
        painter.setPen(QPen(colours.line, 2, Qt::DotLine, Qt::RoundCap));
        painter.drawEllipse(coin);
        art::draw(painter, m_encounter->swapped() ? "icons/swap" : "icons/cross",
                  centredAt(coin.center(), coin.size() / 2), colours.muted);
        return drawText(painter, caption, tr("no coin"), Type::Body, colours.muted);
    }
    const qreal landed = phase(m_tween.progress(), 0, 0.35);
    const qreal facing = std::cos(4 * M_PI * (1 - landed));
    const bool showsSwap = (m_encounter->coin == Coin::Swap) == (facing > 0);
    if (landed >= 1) {
        drawText(painter, caption, showsSwap ? tr("swap") : tr("keep"), Type::Strong, colours.text);
    }
    painter.translate(coin.center());
    painter.scale(std::max(0.05, std::abs(facing)), 1);
    art::draw(painter, showsSwap ? "street/coin-swap" : "street/coin-keep",
              centredAt({}, coin.size()));
}

} // namespace playbench
