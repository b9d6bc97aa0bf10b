#pragma once

#include "models/town/village/HistoryModel.h"
#include "views/town/village/VillageItems.h"

#include <QGraphicsScene>

namespace playbench {

/// A small town at night. It shows what the model holds, and whatever the model is acting out.
class VillageScene : public QGraphicsScene {
    Q_OBJECT

public:
    struct Actor {
        Resident who;
        FigureItem* figure;
        BasketItem* basket;

        /// Where the basket is when nobody is passing it.
        QPointF hand() const;
    };

    explicit VillageScene(const TownModel* town);

    /// Builds the village anew, to fill `size`. A town that is too large leaves it empty.
    void build(QSizeF size);

    const Actor& actor(Resident who) const {
        return m_actors.at(who.isKid() ? who.index : m_places.size() + who.index);
    }

    /// The next movement starts from where everyone stands now.
    void beginMovement();

    /// The present beat or round, `progress` of the way through. With none, everyone goes home.
    void showProgress(qreal progress);
    void setDawn(qreal dawn);

    /// What is drawn at a point, if anything.
    std::optional<TownPick> pickAt(QPointF point) const;
    QRectF areaOf(TownPick pick) const;

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    const VillageLayout& layout() const { return m_ground->layout(); }
    void walk(std::size_t kid, QPointF from, QPointF to, qreal share);
    void aimCamera(qreal share);
    void showHoldings();
    void passBasket(Resident giver, Resident taker, BasketId basket, qreal share, qreal height);
    void showSwap(const Encounter& encounter, qreal share);
    void showRound(std::span<const Encounter> encounters, qreal progress);

    /// Calls `use` for each hand-over of the rings on show, with how far it has got.
    void forEachHandOver(
        const std::function<void(Resident giver, Resident taker, qreal share)>& use) const;

    const TownModel* m_town;
    VillageLight m_light;
    GroundItem* m_ground = nullptr;
    std::vector<Actor> m_actors;   ///< the kids, and then the houses
    std::vector<QPointF> m_places; ///< of the kids, without their hops
    std::vector<QPointF> m_placesBefore;
    QRectF m_camera; ///< the part of the village that is in view
    QRectF m_cameraBefore;
    qreal m_progress = 1;

    /// Caches placesInRound() for the frames of one movement.
    std::optional<std::array<std::vector<QPointF>, 2>> m_roundPlaces;
};

} // namespace playbench
