#pragma once

#include "views/town/village/TownView.h"

namespace playbench {

/// A town too large for the village: a cell for each kid, coloured by how it has fared. There is a
/// band for each preference, and one for the houses. Zooming in turns the cells into the kids and
/// their baskets.
class CrowdView : public TownView {
    Q_OBJECT

public:
    CrowdView(TownModel* town, HistoryModel* history);

    QRectF areaOf(TownPick pick) const override;

protected:
    std::optional<TownPick> pickAt(QPointF inScene) const override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    /// The run of cells for the kids with one preference, or for the houses.
    struct Band {
        QString title;
        std::size_t first; ///< cells are numbered down each column in turn
        std::size_t count;
    };

    /// Assigns each kid a cell in the band for its preference.
    void group();
    void arrange() final;
    std::optional<Resident> residentIn(int column, int row) const;
    void paintOverview(QPainter& painter, const QRect& cells) const;
    void paintBandTitles(QPainter& painter) const;
    void paintResident(QPainter& painter, Resident who) const;

    QGraphicsScene m_scene;
    std::vector<Band> m_bands;
    std::vector<std::uint32_t> m_kidInCell;
    std::vector<std::uint32_t> m_cellOfKid;
    int m_columns = 1;
    int m_rows = 1;
};

} // namespace playbench
