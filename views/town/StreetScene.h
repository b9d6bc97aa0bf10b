#pragma once

#include "models/town/TownModel.h"
#include "views/town/StreetItems.h"

#include <QGraphicsScene>

namespace playbench {

/// The first kids and houses of a town, in a street at dusk.
class StreetScene : public QGraphicsScene {
    Q_OBJECT

public:
    static constexpr std::size_t mostKids = 24;
    static constexpr std::size_t mostHouses = 6;

    explicit StreetScene(const TownModel* town);

    /// Builds the street anew, as wide and high as `shape` in proportion.
    void build(QSizeF shape);

    /// Everyone at home, holding what the model says.
    void showHoldings();

    /// The encounter, `progress` of the way through: walk over, swap or not, walk back.
    void showEncounter(const Encounter& encounter, qreal progress);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Resident {
        FigureItem* figure;
        BasketItem* basket;
        QPointF home;
        QPointF basketOffset;

        void standAt(QPointF place) const;
    };

    Resident settle(FigureItem* figure, QPointF home, QPointF basketOffset);

    const TownModel* m_town;
    std::vector<Resident> m_kids;
    std::vector<Resident> m_houses;
    qreal m_kerb = 0;
};

} // namespace playbench
