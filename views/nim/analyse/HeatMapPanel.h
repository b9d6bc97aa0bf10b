#pragma once

#include "models/nim/analyse/RateGridModel.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// The heat map, with its axis titles and its key. It is an item view, so it works by keyboard
/// and by screen reader.
class HeatMapPanel : public QWidget {
    Q_OBJECT

public:
    explicit HeatMapPanel(RateGridModel* grid);

    /// As SVG if the path ends so, and otherwise as PNG. Throws std::runtime_error.
    void save(const QString& path);

signals:
    void chosen(std::uint64_t piles, std::uint64_t maxSize);
    void commandWanted(std::uint64_t piles, std::uint64_t maxSize);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showMenu(QPoint place);
    void paintKey(QPainter& painter) const;

    RateGridModel* m_grid;
    QTableView* m_table = new QTableView;
};

} // namespace playbench
