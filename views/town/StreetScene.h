#pragma once

#include "models/town/TownModel.h"
#include "views/town/StreetItems.h"
#include "views/town/TownPick.h"

#include <QGraphicsScene>

namespace playbench {

/// A small town, in a street at dusk.
class StreetScene : public QGraphicsScene {
    Q_OBJECT

public:
    static constexpr std::size_t mostKids = 24;
    static constexpr std::size_t mostHouses = 6;

    explicit StreetScene(const TownModel* town);

    static bool hasRoomFor(const Town& town) {
        return town.kidCount() <= mostKids && town.houseCount() <= mostHouses;
    }

    /// What is drawn at a point, if anything.
    std::optional<TownPick> pickAt(QPointF point) const;

    /// Puts a ring round a kid or a basket, or takes it away.
    void mark(std::optional<TownPick> pick);

    /// Builds the street anew, as wide and high as `shape` in proportion.
    void build(QSizeF shape);

    /// Everyone at home, holding what the model says.
    void showHoldings();

    /// The encounter, `progress` of the way through: walk over, swap or not, walk back.
    void showEncounter(const Encounter& encounter, qreal progress);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Actor {
        FigureItem* figure;
        BasketItem* basket;
        QPointF home;
        QPointF basketOffset;

        void standAt(QPointF place) const;
    };

    Actor settle(FigureItem* figure, QPointF home, QPointF basketOffset);

    const TownModel* m_town;
    std::vector<Actor> m_kids;
    std::vector<Actor> m_houses;
    std::optional<TownPick> m_marked;
    qreal m_kerb = 0;
};

} // namespace playbench
