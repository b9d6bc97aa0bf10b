#include "views/town/StreetScene.h"

#include "models/engine/text/Wording.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"
#include "views/town/TownArt.h"

namespace playbench {
namespace {

constexpr QSizeF kidSize(56, 84);
constexpr QSizeF houseSize(124, 124);
constexpr qreal kidPitch = 92;
constexpr qreal housePitch = 176;
constexpr qreal skyHeight = 156;
constexpr qreal laneHeight = 116;

qreal spread(std::size_t index, std::size_t count, qreal width) {
    return width * (static_cast<qreal>(index) + 0.5) / static_cast<qreal>(count);
}

} // namespace

StreetScene::StreetScene(const TownModel* town) : m_town(town) {
    setItemIndexMethod(NoIndex);
}

void StreetScene::build(QSizeF shape) {
    clear();
    m_kids.clear();
    m_houses.clear();
    const Town& town = m_town->town();
    const std::size_t kids = std::min(town.kidCount(), mostKids);
    const std::size_t houses = std::min(town.houseCount(), mostHouses);
    const std::size_t lanes = kids > mostKids / 2 ? 2 : 1;
    const std::size_t inLane = (kids + lanes - 1) / lanes;

    const QSizeF needed(
        std::max(kidPitch * static_cast<qreal>(inLane), housePitch * static_cast<qreal>(houses)) +
            16,
        skyHeight + laneHeight * static_cast<qreal>(lanes) + 8);
    setSceneRect({{}, shape.scaled(needed, Qt::KeepAspectRatioByExpanding)});
    m_kerb = skyHeight + 0.7 * (height() - needed.height());
    const qreal lane = (height() - m_kerb - 8) / static_cast<qreal>(lanes);

    for (std::size_t house = 0; house < houses; ++house) {
        auto* figure = new FigureItem(facadeOf(house), houseSize, qString(town.houseName(house)),
                                      FigureItem::Tag::Above);
        m_houses.push_back(settle(figure, {spread(house, houses, width()), m_kerb}, {46, 8}));
    }
    for (std::size_t kid = 0; kid < kids; ++kid) {
        auto* figure = new FigureItem(costumeOf(kid), kidSize, qString(town.kidName(kid)),
                                      FigureItem::Tag::Below);
        const qreal laneEnd = m_kerb + (kid < inLane ? lane : 2 * lane);
        m_kids.push_back(settle(figure,
                                {8 + spread(kid % inLane, inLane, width() - 16) + 16,
                                 laneEnd - 18 - (lane - laneHeight) / 2},
                                {-38, 0}));
    }
    showHoldings();
}

StreetScene::Actor StreetScene::settle(FigureItem* figure, QPointF home, QPointF basketOffset) {
    const Actor actor{figure, new BasketItem, home, basketOffset};
    addItem(actor.figure);
    addItem(actor.basket);
    return actor;
}

void StreetScene::Actor::standAt(QPointF place) const {
    figure->setPos(place);
    basket->setPos(place + basketOffset);
    figure->setZValue(place.y());
    basket->setZValue(place.y() + 1);
}

void StreetScene::showHoldings() {
    const auto show = [this](const std::vector<Actor>& actors, const std::vector<BasketId>& held) {
        for (std::size_t i = 0; i < actors.size(); ++i) {
            actors[i].standAt(actors[i].home);
            actors[i].basket->setBasket(m_town->town().basket(held[i]));
            actors[i].figure->setHighlighted(false);
        }
    };
    show(m_kids, m_town->simulation().holdings().kids);
    show(m_houses, m_town->simulation().holdings().houses);
}

void StreetScene::showEncounter(const Encounter& encounter, qreal progress) {
    const bool visit = encounter.isVisit();
    const std::vector<Actor>& hosts = visit ? m_houses : m_kids;
    if (encounter.first.index >= m_kids.size() || encounter.second.index >= hosts.size()) {
        return;
    }
    const Actor& guest = m_kids[encounter.first.index];
    const Actor& host = hosts[encounter.second.index];
    guest.figure->setHighlighted(true);
    host.figure->setHighlighted(true);

    // Friends meet on the pavement, where they hide nobody.
    const QPointF between((guest.home.x() + host.home.x()) / 2, m_kerb + 16);
    const QPointF aside(guest.home.x() < host.home.x() ? -kidPitch / 2 : kidPitch / 2, 0);
    const qreal away = phase(progress, 0, 0.3) - phase(progress, 0.72, 1);
    const qreal hop = 5 * std::abs(std::sin(away * 4 * M_PI));
    const auto walk = [&](const Actor& kid, QPointF to) {
        kid.standAt(alongArch(kid.home, to, away, 0) - QPointF(0, hop));
    };
    walk(guest, visit ? host.home + QPointF(-24, 14) : between + aside);
    if (visit) {
        host.standAt(host.home);
    } else {
        walk(host, between - aside);
    }

    // Each item ends up showing what its owner now holds, so it starts out in the other's hands.
    if (encounter.swapped()) {
        const qreal handedOver = phase(progress, 0.36, 0.66);
        const QPointF atGuest = guest.basket->pos();
        const QPointF atHost = host.basket->pos();
        guest.basket->setPos(alongArch(atHost, atGuest, handedOver, 56));
        host.basket->setPos(alongArch(atGuest, atHost, handedOver, 24));
        if (progress < 1) {
            guest.basket->setZValue(height());
            host.basket->setZValue(height());
        }
    }
}

std::optional<TownPick> StreetScene::pickAt(QPointF point) const {
    const QGraphicsItem* item = itemAt(point, {});
    for (const TownRole role : {TownRole::Kid, TownRole::House}) {
        for (std::uint32_t index = 0;
             const Actor& actor : role == TownRole::Kid ? m_kids : m_houses) {
            if (item == actor.figure || item == actor.basket) {
                return TownPick{{role, index}, item == actor.basket};
            }
            ++index;
        }
    }
    return std::nullopt;
}

void StreetScene::mark(std::optional<TownPick> pick) {
    m_marked = pick;
    update();
}

void StreetScene::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (!m_marked) {
        return;
    }
    const std::vector<Actor>& actors = m_marked->who.isKid() ? m_kids : m_houses;
    if (m_marked->who.index < actors.size()) {
        const Actor& actor = actors[m_marked->who.index];
        const QRectF area = m_marked->basket ? actor.basket->sceneBoundingRect()
                                             : actor.figure->sceneBoundingRect();
        drawBox(*painter, area.adjusted(-2, -2, 2, 2), 10, {}, QColor(0xffd35c), 2.5);
    }
}

void StreetScene::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    const QRectF all = sceneRect().adjusted(-4, -4, 4, 4);
    QLinearGradient dusk(0, 0, 0, m_kerb);
    dusk.setStops({{0, QColor(0x2c2358)}, {0.6, QColor(0x6b4585)}, {1, QColor(0xc9708a)}});
    painter->fillRect(all, dusk);

    drawStars(*painter, {0, 0, width(), 0.6 * m_kerb});
    const std::size_t gaps = std::max<std::size_t>(m_houses.size(), 1);
    const qreal gap = width() / static_cast<qreal>(gaps);
    art::draw(*painter, "street/moon", {(gaps > 1 ? gap : gap * 0.8) - 16, 10, 48, 48});
    art::draw(*painter, "street/bat", {(gaps > 1 ? gap : gap * 0.8) - 48, 34, 32, 16});
    for (std::size_t i = 0; i <= gaps; ++i) {
        const qreal x = std::clamp(gap * static_cast<qreal>(i), 28.0, width() - 28);
        art::draw(*painter, "street/tree", {x - 32, m_kerb - 88, 64, 90});
    }

    QLinearGradient road(0, m_kerb, 0, height());
    road.setStops({{0, QColor(0x463a6b)}, {1, QColor(0x2f274d)}});
    painter->fillRect(QRectF(all.left(), m_kerb - 2, all.width(), all.height()), road);
    painter->fillRect(QRectF(all.left(), m_kerb - 2, all.width(), 18), QColor(0x65578f));
    for (std::size_t i = 1; i < gaps; ++i) {
        art::draw(*painter, "street/lantern",
                  {gap * static_cast<qreal>(i) + 14, m_kerb - 18, 26, 26});
    }
}

} // namespace playbench
