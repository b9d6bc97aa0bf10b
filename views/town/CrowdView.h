#pragma once

#include "models/town/TownModel.h"
#include "views/town/TownPick.h"
#include "views/widgets/SceneView.h"

namespace playbench {

/// A town too large for the village: a cell for each kid, coloured by how it has fared. There is a
/// band for each preference, and one for the houses. Zooming in turns the cells into the kids and
/// their baskets.
class CrowdView : public SceneView {
    Q_OBJECT

public:
    explicit CrowdView(const TownModel* town);

    void mark(std::optional<TownPick> pick);

signals:
    void picked(playbench::TownPick pick);

protected:
    void clicked(QPointF inScene) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Band {
        QString title;
        std::size_t first; ///< cells are numbered down each column in turn
        std::size_t count;
    };

    void group();
    void arrange();
    QRectF cellOf(Resident who) const;
    std::optional<Resident> residentIn(int column, int row) const;
    std::optional<Resident> residentAt(QPointF point) const;
    void paintOverview(QPainter& painter, const QRect& cells) const;
    void paintBandTitles(QPainter& painter) const;
    void paintResident(QPainter& painter, Resident who) const;
    QString describe(Resident who) const;

    const TownModel* m_town;
    QGraphicsScene m_scene;
    std::vector<Band> m_bands;
    std::vector<std::uint32_t> m_kidInCell;
    std::vector<std::uint32_t> m_cellOfKid;
    int m_columns = 1;
    int m_rows = 1;
    std::optional<TownPick> m_marked;
};

} // namespace playbench
