#include "views/town/village/VillageScene.h"

#include "views/theme/Painting.h"
#include "views/town/village/Speech.h"

namespace playbench {
namespace {

/// The parts of a round, as shares of its time.
struct Span {
    qreal from;
    qreal to;

    qreal at(qreal progress) const { return phase(progress, from, to); }
};
constexpr Span toTheDoors{0, 0.2};
constexpr Span atTheDoors{0.22, 0.46};
constexpr Span toTheSquare{0.48, 0.66};
constexpr Span inTheSquare{0.68, 0.84};
constexpr Span backHome{0.86, 1};

/// Two figures, with room for their bubbles above and their names below.
constexpr QSizeF closeUpSize(430, 270);

} // namespace

QPointF VillageScene::Actor::hand() const {
    return figure->pos() +
           (figure->body().size() == VillageLayout::kidSize ? QPointF(-42, 0) : QPointF(48, 10));
}

VillageScene::VillageScene(const TownModel* town) : m_town(town) {
    setItemIndexMethod(NoIndex);
}

void VillageScene::build(QSizeF size) {
    clear();
    m_kids.clear();
    m_houses.clear();
    m_places.clear();
    m_ground = nullptr;
    setSceneRect({{}, size});
    const Town& town = m_town->town();
    if (!VillageLayout::hasRoomFor(town)) {
        return;
    }
    m_ground = new GroundItem(&m_light, {town.kidCount(), town.houseCount(), size});
    addItem(m_ground);
    const auto actorFor = [&](TownRole role, std::size_t index) {
        return Actor{
            new FigureItem(&m_light, town, {role, static_cast<std::uint32_t>(index)}, m_ground),
            new BasketItem(&m_light, m_ground)};
    };
    for (std::size_t house = 0; house < town.houseCount(); ++house) {
        FigureItem* figure = m_houses.emplace_back(actorFor(TownRole::House, house)).figure;
        figure->setPos(layout().house(house));
        figure->setZValue(figure->y());
    }
    for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
        m_kids.push_back(actorFor(TownRole::Kid, kid));
        m_places.push_back(layout().place(kid));
    }
    m_camera = layout().whole();
    beginMovement();
    showProgress(1);
}

void VillageScene::beginMovement() {
    m_placesBefore = m_places;
    m_cameraBefore = m_camera;
}

const Staging::Act* VillageScene::closeUp() const {
    const auto& act = m_town->staging().act();
    return m_ground != nullptr && act && act->kind != Staging::Kind::Round ? &*act : nullptr;
}

void VillageScene::showProgress(qreal progress) {
    if (m_ground == nullptr) {
        return;
    }
    m_progress = progress;
    const auto& act = m_town->staging().act();
    const bool inRound = act && closeUp() == nullptr;
    const qreal arrived = phase(progress, 0, inRound ? toTheDoors.to : 0.6);
    if (inRound) {
        walkThroughRound(act->encounters, act->beat == Staging::Beat::Result ? 1 : progress);
    }
    for (std::uint32_t kid = 0; kid < m_kids.size() && !inRound; ++kid) {
        QPointF place = layout().place(kid);
        for (const std::size_t side : {0, 1}) {
            if (act && (side == 0 ? act->encounter().guest() : act->encounter().host()) ==
                           Resident{TownRole::Kid, kid}) {
                place = layout().meetingPlaces(act->encounter()).at(side);
            }
        }
        walk(kid, m_placesBefore[kid], place, arrived);
    }
    aimCamera(arrived);
    showHoldings();
    if (inRound) {
        swapThroughRound(act->encounters, act->beat == Staging::Beat::Result ? 1 : progress);
    } else if (act) {
        showSwap(act->encounter(),
                 act->beat == Staging::Beat::Result ? phase(progress, 0, 0.6) : 0);
    }
    update();
}

void VillageScene::walk(std::size_t kid, QPointF from, QPointF to, qreal share) {
    m_places[kid] = from + (to - from) * share;
    const qreal strides = std::round(QLineF(from, to).length() / 70);
    m_kids[kid].figure->setPos(
        m_places[kid] - QPointF(0, share < 1 ? 6 * std::abs(std::sin(share * strides * M_PI)) : 0));
    m_kids[kid].figure->setZValue(m_places[kid].y());
}

void VillageScene::aimCamera(qreal share) {
    QRectF target = layout().whole();
    if (const Staging::Act* act = closeUp()) {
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
    const Staging::Act* act = closeUp();
    for (const TownRole role : {TownRole::Kid, TownRole::House}) {
        for (Resident who{role, 0}; who.index < m_town->town().count(role); ++who.index) {
            const Actor& shown = actor(who);
            shown.basket->setBasket(m_town->town().basket(m_town->simulation().holdings().of(who)));
            shown.basket->setPos(shown.hand());
            shown.basket->setZValue(shown.hand().y() + 1);
            if (who.isKid()) {
                shown.figure->setStanding(m_town->run()->outcomes().byKid[who.index]);
            }
            const bool takesPart = act != nullptr && (who == act->encounter().guest() ||
                                                      who == act->encounter().host());
            for (QGraphicsItem* part :
                 std::initializer_list<QGraphicsItem*>{shown.figure, shown.basket}) {
                part->setOpacity(act == nullptr || takesPart ? 1 : 0.2);
            }
        }
    }
}

/// Each basket item belongs to its owner, so in a swap it starts out in the other's hand.
void VillageScene::showSwap(const Encounter& encounter, qreal share) {
    const Actor& guest = actor(encounter.guest());
    const Actor& host = actor(encounter.host());
    const bool crossing = share > 0 && encounter.swapped();
    guest.basket->setBasket(
        m_town->town().basket((crossing ? encounter.second : encounter.first).held));
    host.basket->setBasket(
        m_town->town().basket((crossing ? encounter.first : encounter.second).held));
    if (crossing && share < 1) {
        guest.basket->setPos(alongArch(host.hand(), guest.hand(), share, 70));
        host.basket->setPos(alongArch(guest.hand(), host.hand(), share, 26));
        guest.basket->setZValue(layout().whole().height());
        host.basket->setZValue(layout().whole().height());
    }
}

void VillageScene::walkThroughRound(std::span<const Encounter> encounters, qreal progress) {
    std::vector<QPointF> doors = m_placesBefore;
    std::vector<QPointF> pairs(m_kids.size(),
                               layout().place(m_kids.size() - 1)); // for the odd one out
    std::vector<std::size_t> visitors(m_houses.size());
    std::size_t paired = 0;
    for (const Encounter& encounter : encounters) {
        if (encounter.isVisit()) {
            doors[encounter.first.index] =
                layout().doorstep(encounter.second.index, visitors[encounter.second.index]++);
        } else {
            pairs[encounter.first.index] = layout().place(paired++) + QPointF(5, 0);
            pairs[encounter.second.index] = layout().place(paired++) - QPointF(5, 0);
        }
    }
    // Those who met earlier in the round take the places that are left.
    for (std::size_t kid = 0; kid < m_kids.size(); ++kid) {
        if (pairs[kid] == layout().place(m_kids.size() - 1) && paired < m_kids.size()) {
            pairs[kid] = layout().place(paired++);
        }
        if (progress < toTheSquare.from) {
            walk(kid, m_placesBefore[kid], doors[kid], toTheDoors.at(progress));
        } else if (progress < backHome.from) {
            walk(kid, doors[kid], pairs[kid], toTheSquare.at(progress));
        } else {
            walk(kid, pairs[kid], layout().place(kid), backHome.at(progress));
        }
    }
}

/// The swaps at one door come in turn, since each visitor finds what the last one left.
void VillageScene::swapThroughRound(std::span<const Encounter> encounters, qreal progress) {
    std::vector<qreal> swaps(m_houses.size());
    std::vector<qreal> done(m_houses.size());
    for (const Encounter& encounter : encounters) {
        if (encounter.isVisit() && encounter.swapped()) {
            ++swaps[encounter.second.index];
        }
    }
    for (const Encounter& encounter : encounters) {
        Span span = inTheSquare;
        if (encounter.isVisit() && encounter.swapped()) {
            const qreal each = (atTheDoors.to - atTheDoors.from) / swaps[encounter.second.index];
            span.from = atTheDoors.from + each * done[encounter.second.index]++;
            span.to = span.from + each;
        }
        if (encounter.swapped() && progress > span.from) {
            showSwap(encounter, span.at(progress));
        }
    }
}

void VillageScene::setDawn(qreal dawn) {
    m_light.dawn = dawn;
    update();
}

std::optional<TownPick> VillageScene::pickAt(QPointF point) const {
    const QGraphicsItem* item = itemAt(point, {});
    for (const TownRole role : {TownRole::Kid, TownRole::House}) {
        for (std::uint32_t index = 0;
             const Actor& shown : role == TownRole::Kid ? m_kids : m_houses) {
            if (item == shown.figure || item == shown.basket) {
                return TownPick{{role, index}, item == shown.basket};
            }
            ++index;
        }
    }
    return std::nullopt;
}

void VillageScene::mark(std::optional<TownPick> pick) {
    m_marked = pick;
    update();
}

void VillageScene::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const auto bodyOf = [this](Resident who) {
        return actor(who).figure->mapRectToScene(actor(who).figure->body());
    };
    if (const Staging::Act* act = closeUp()) {
        const auto headOf = [&](Resident who) {
            constexpr qreal houseName = 24; // which the bubble must not cover
            return QPointF(bodyOf(who).center().x(),
                           bodyOf(who).top() - (who.isKid() ? 0 : houseName));
        };
        drawSpeech(*painter, sceneRect(), m_town->town(), *act,
                   {headOf(act->encounter().guest()), headOf(act->encounter().host())}, m_progress);
    } else if (m_marked &&
               m_marked->who.index < (m_marked->who.isKid() ? m_kids : m_houses).size()) {
        const QRectF area = m_marked->basket ? actor(m_marked->who).basket->sceneBoundingRect()
                                             : bodyOf(m_marked->who);
        drawBox(*painter, area.adjusted(-2, -2, 2, 2), 10, {}, QColor(0xffd35c), 2.5);
    }
}

} // namespace playbench
