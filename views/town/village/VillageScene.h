#pragma once

#include "models/town/village/HistoryModel.h"
#include "views/town/village/VillageItems.h"

#include <QGraphicsScene>

namespace playbench {

/// The graphics scene of a small town. It shows a TownModel's holdings and its current animation.
class VillageScene : public QGraphicsScene {
    Q_OBJECT

public:
    /// The graphics items of one kid or house.
    struct Actor {
        Resident who;
        FigureItem* figure;
        BasketItem* basket;

        /// Returns where the basket is drawn when it is not being passed.
        QPointF hand() const;
    };

    explicit VillageScene(const TownModel* town);

    /// Builds the village anew, to fill `size`. A town that is too large leaves it empty.
    void build(QSizeF size);

    const Actor& actor(Resident who) const {
        return m_actors.at(who.isKid() ? who.index : m_places.size() + who.index);
    }

    /// Records the kids' and the camera's positions as the start of the next movement. Call it
    /// whenever the model's animation changes.
    void beginMovement();

    /// Shows the current beat or round at `progress`, from 0 to 1. With no animation, the kids walk
    /// back to their own places.
    void showProgress(qreal progress);

    /// Sets the lighting, from night at 0 to morning at 1.
    void setDawn(qreal dawn);

    /// Returns the resident or basket drawn at `point`, or nullopt.
    std::optional<TownPick> pickAt(QPointF point) const;
    QRectF areaOf(TownPick pick) const;

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    const VillageLayout& layout() const { return m_ground->layout(); }
    /// Places a kid `share` (0 to 1) of the way from `from` to `to`.
    void walk(std::size_t kid, QPointF from, QPointF to, qreal share);
    void aimCamera(qreal share);
    /// Puts each basket with its current holder, and shows which kids are better or worse off.
    void showHoldings();
    void passBasket(Resident giver, Resident taker, BasketId basket, qreal share, qreal height);
    void showSwap(const Encounter& encounter, qreal share);
    void showRound(std::span<const Encounter> encounters, qreal progress);

    /// Calls `use` for each basket passed in the current rings of trades, with its progress from 0
    /// to 1.
    void forEachHandOver(
        const std::function<void(Resident giver, Resident taker, qreal share)>& use) const;

    const TownModel* m_town;
    VillageLight m_light;
    GroundItem* m_ground = nullptr;
    std::vector<Actor> m_actors;   ///< the kids, and then the houses
    std::vector<QPointF> m_places; ///< the kids' positions, without the bounce of walking
    std::vector<QPointF> m_placesBefore;
    QRectF m_camera; ///< the part of the village that is in view
    QRectF m_cameraBefore;
    qreal m_progress = 1;

    /// Caches placesInRound() for the frames of one movement.
    std::optional<std::array<std::vector<QPointF>, 2>> m_roundPlaces;
};

} // namespace playbench
