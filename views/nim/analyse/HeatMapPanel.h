#pragma once

#include "models/nim/analyse/RateGridModel.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// Shows a player's win rates as a heat map, with axis titles and a legend. It uses a table view,
/// so it works with a keyboard and a screen reader.
class HeatMapPanel : public QWidget {
    Q_OBJECT

public:
    explicit HeatMapPanel(RateGridModel* grid);

    /// Saves the map as SVG if the path ends in .svg, and otherwise as PNG. Throws
    /// std::runtime_error if that fails.
    void save(const QString& path);

signals:
    /// Emitted when the user picks a cell, to set up a gauntlet with these sizes.
    void chosen(std::uint64_t piles, std::uint64_t maxSize);

    /// Emitted when the user asks to copy the command line for a cell.
    void commandRequested(std::uint64_t piles, std::uint64_t maxSize);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showMenu(QPoint place);
    void paintLegend(QPainter& painter) const;

    RateGridModel* m_grid;
    QTableView* m_table = new QTableView;
};

} // namespace playbench
