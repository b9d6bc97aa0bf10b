#include "views/town/village/VillageScene.h"

#include "views/theme/Painting.h"
#include "views/town/TownArt.h"
#include "views/town/village/Speech.h"

#include <ranges>

namespace playbench {
namespace {

/// One part of a round's animation, as fractions of the round's time.
struct Span {
    qreal from;
    qreal to;

    qreal at(qreal progress) const { return smoothStep(progress, from, to); }
};
constexpr Span toTheDoors{0, 0.14};
constexpr Span atTheDoors{0.16, 0.52};
constexpr Span intoPairs{0.54, 0.68};
constexpr Span inPairs{0.7, 0.86};
constexpr Span backHome{0.88, 1};

/// The size of a close-up: two figures, with room for their bubbles above and their names below.
constexpr QSizeF closeUpSize(430, 270);

} // namespace

QPointF VillageScene::Actor::hand() const {
    return figure->pos() + (who.isKid() ? QPointF(-42, 0) : QPointF(48, 10));
}

VillageScene::VillageScene(const TownModel* town) : m_town(town) {
    setItemIndexMethod(NoIndex);
}

void VillageScene::build(QSizeF size) {
    clear();
    m_actors.clear();
    m_places.clear();
    m_ground = nullptr;
    setSceneRect({{}, size});
    const Town& town = m_town->town();
    if (!VillageLayout::hasRoomFor(town)) {
        return;
    }
    m_ground = new GroundItem(&m_light, {town.kidCount(), town.houseCount(), size});
    addItem(m_ground);
    for (const TownRole role : {TownRole::Kid, TownRole::House}) {
        for (Resident who{role, 0}; who.index < town.count(role); ++who.index) {
            auto* figure = new FigureItem(&m_light, town, who, m_ground);
            m_actors.push_back({who, figure, new BasketItem(&m_light, m_ground)});
            if (who.isKid()) {
                m_places.push_back(layout().place(who.index));
            } else {
                figure->setPos(layout().house(who.index));
            }
            figure->setZValue(figure->y());
        }
    }
    m_camera = layout().whole();
    beginMovement();
    showProgress(1);
}

void VillageScene::beginMovement() {
    m_placesBefore = m_places;
    m_cameraBefore = m_camera;
    m_roundPlaces.reset();
}

void VillageScene::showProgress(qreal progress) {
    if (m_ground == nullptr) {
        return;
    }
    m_progress = progress;
    update();
    const auto& act = m_town->animation().act();
    const TownAnimation::Act* closeUp = m_town->animation().closeUp();
    const qreal arrived = smoothStep(progress, 0, act && closeUp == nullptr ? toTheDoors.to : 0.6);
    aimCamera(arrived);
    if (act && act->kind == TownAnimation::Kind::Round) {
        return showRound(act->encounters, act->beat == TownAnimation::Beat::Result ? 1 : progress);
    }
    for (Resident kid{TownRole::Kid, 0}; kid.index < m_places.size(); ++kid.index) {
        const bool meets = closeUp != nullptr &&
                           (kid == act->encounter().guest() || kid == act->encounter().host());
        walk(kid.index, m_placesBefore[kid.index],
             meets ? layout().meetingPlaces(act->encounter()).at(kid == act->encounter().host())
                   : layout().place(kid.index),
             arrived);
    }
    showHoldings();
    if (closeUp != nullptr) {
        showSwap(act->encounter(),
                 act->beat == TownAnimation::Beat::Result ? smoothStep(progress, 0, 0.6) : 0);
    }
    forEachHandOver([this](Resident giver, Resident taker, qreal share) {
        passBasket(giver, taker, m_town->shownHoldings().of(giver), share, 40);
    });
}

void VillageScene::walk(std::size_t kid, QPointF from, QPointF to, qreal share) {
    m_places[kid] = from + (to - from) * share;
    const qreal strides = std::round(QLineF(from, to).length() / 70);
    m_actors[kid].figure->setPos(
        m_places[kid] - QPointF(0, share < 1 ? 6 * std::abs(std::sin(share * strides * M_PI)) : 0));
    m_actors[kid].figure->setZValue(m_places[kid].y());
}

void VillageScene::aimCamera(qreal share) {
    QRectF target = layout().whole();
    if (const TownAnimation::Act* act = m_town->animation().closeUp()) {
        const auto [guest, host] = layout().meetingPlaces(act->encounter());
        const QSizeF size = sceneRect().size().scaled(closeUpSize, Qt::KeepAspectRatioByExpanding);
        target =
            centredAt({(guest.x() + host.x()) / 2 - 8, guest.y() + 48 - size.height() / 2}, size);
    }
    m_light.zoom = share < 1 && target.size() != m_cameraBefore.size() ? art::Zoom::Changing
                                                                       : art::Zoom::Steady;
    m_camera = {m_cameraBefore.topLeft() + (target.topLeft() - m_cameraBefore.topLeft()) * share,
                m_cameraBefore.size() + (target.size() - m_cameraBefore.size()) * share};
    const qreal scale = width() / m_camera.width();
    m_ground->setTransform(
        QTransform::fromScale(scale, scale).translate(-m_camera.left(), -m_camera.top()));
}

void VillageScene::showHoldings() {
    std::vector<Resident> cast;
    if (const TownAnimation::Act* act = m_town->animation().closeUp()) {
        cast = {act->encounter().guest(), act->encounter().host()};
    }
    forEachHandOver([&](Resident giver, Resident, qreal) { cast.push_back(giver); });
    for (const auto& [who, figure, basket] : m_actors) {
        passBasket(who, who, m_town->shownHoldings().of(who), 1, 0);
        if (who.isKid()) {
            figure->setStanding(m_town->shownOutcomes().byKid[who.index]);
        }
        figure->setOpacity(cast.empty() || std::ranges::count(cast, who) > 0 ? 1 : 0.2);
        basket->setOpacity(figure->opacity());
    }
}

/// Each basket item belongs to its owner, so when it is passed it starts out in the giver's hand.
void VillageScene::passBasket(Resident giver, Resident taker, BasketId basket, qreal share,
                              qreal height) {
    BasketItem* item = actor(taker).basket;
    item->setBasket(m_town->town().basket(basket));
    item->setPos(share < 1 ? alongArch(actor(giver).hand(), actor(taker).hand(), share, height)
                           : actor(taker).hand());
    item->setZValue(share < 1 ? layout().whole().height() : item->y() + 1);
}

void VillageScene::showSwap(const Encounter& encounter, qreal share) {
    if (share > 0 && encounter.swapped()) {
        passBasket(encounter.host(), encounter.guest(), encounter.second.held, share, 70);
        passBasket(encounter.guest(), encounter.host(), encounter.first.held, share, 26);
    } else {
        passBasket(encounter.guest(), encounter.guest(), encounter.first.held, 1, 0);
        passBasket(encounter.host(), encounter.host(), encounter.second.held, 1, 0);
    }
}

/// The swaps at one door come in turn, since each visitor finds what the last one left.
void VillageScene::showRound(std::span<const Encounter> encounters, qreal progress) {
    if (!m_roundPlaces) {
        m_roundPlaces = layout().placesInRound(encounters);
    }
    const auto& [doors, pairs] = *m_roundPlaces;
    for (std::size_t kid = 0; kid < m_places.size(); ++kid) {
        if (progress < intoPairs.from) {
            walk(kid, m_placesBefore[kid], doors[kid], toTheDoors.at(progress));
        } else if (progress < backHome.from) {
            walk(kid, doors[kid], pairs[kid], intoPairs.at(progress));
        } else {
            walk(kid, pairs[kid], layout().place(kid), backHome.at(progress));
        }
    }
    showHoldings();
    std::vector<qreal> swaps(m_town->town().houseCount());
    std::vector<qreal> done(m_town->town().houseCount());
    for (const Encounter& encounter : encounters) {
        if (encounter.isVisit() && encounter.swapped()) {
            ++swaps[encounter.second.index];
        }
    }
    for (const Encounter& encounter : encounters | std::views::filter(&Encounter::swapped)) {
        Span span = inPairs;
        if (encounter.isVisit()) {
            const qreal each = (atTheDoors.to - atTheDoors.from) / swaps[encounter.second.index];
            span.from = atTheDoors.from + each * done[encounter.second.index]++;
            span.to = span.from + each;
        }
        if (progress > span.from) {
            showSwap(encounter, span.at(progress));
        }
    }
}

void VillageScene::forEachHandOver(
    const std::function<void(Resident, Resident, qreal)>& use) const {
    const auto& act = m_town->animation().act();
    for (const TradeRing& ring : act ? act->ringsNow() : std::span<const TradeRing>()) {
        const qreal each = 0.8 / static_cast<qreal>(ring.size());
        for (std::size_t link = 0; link < ring.size(); ++link) {
            const qreal start = 0.1 + each * static_cast<qreal>(link);
            use(ring[(ring.size() - link) % ring.size()], ring[ring.size() - link - 1],
                smoothStep(m_progress, start, start + each));
        }
    }
}

void VillageScene::setDawn(qreal dawn) {
    m_light.dawn = dawn;
    update();
}

std::optional<TownPick> VillageScene::pickAt(QPointF point) const {
    const QGraphicsItem* item = itemAt(point, {});
    for (const Actor& shown : m_actors) {
        if (item == shown.figure || item == shown.basket) {
            return TownPick{shown.who, item == shown.basket};
        }
    }
    return std::nullopt;
}

QRectF VillageScene::areaOf(TownPick pick) const {
    const Actor& shown = actor(pick.who);
    return pick.basket ? shown.basket->sceneBoundingRect()
                       : shown.figure->mapRectToScene(shown.figure->body());
}

void VillageScene::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (m_ground == nullptr) {
        return;
    }
    forEachHandOver([&](Resident giver, Resident taker, qreal share) {
        if (share > 0) {
            const QLineF line(areaOf({giver}).center(), areaOf({taker}).center());
            const qreal gap = std::min(0.3, 22 / line.length());
            QPainterPath arrow(line.pointAt(gap));
            arrow.lineTo(line.pointAt(gap + share * (1 - 2 * gap)));
            drawArrow(*painter, arrow, highlightColour, 3);
        }
    });
    if (const TownAnimation::Act* act = m_town->animation().closeUp()) {
        const auto headOf = [&](Resident who) {
            return QPointF(areaOf({who}).center().x(),
                           actor(who).figure->sceneBoundingRect().top());
        };
        drawSpeech(*painter, sceneRect(), m_town->town(), *act,
                   {headOf(act->encounter().guest()), headOf(act->encounter().host())}, m_progress);
    }
}

} // namespace playbench
