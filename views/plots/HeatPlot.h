#pragma once

#include "views/plots/ThemedPlot.h"

#include <optional>
#include <vector>

class QCPColorScale;

namespace playbench {

/// A heat map. Each cell is shaded by its value, and also shows its text if the grid is small.
class HeatPlot : public ThemedPlot {
    Q_OBJECT

public:
    struct Cell {
        std::optional<double> value;
        QString text;
        QString toolTip;
    };

    struct Content {
        QStringList columns;
        QStringList rows;
        std::vector<Cell> cells; ///< The cells are stored column by column.
        QString measure;         ///< The label of the colour scale.
    };

    explicit HeatPlot(const QString& name);

    void setContent(Content content);
    const Content& content() const { return m_content; }

private:
    void populate() override;
    QString describe(QPointF point) const override;
    void addCellText(QPointF place, const QString& text, const QColor& fill);

    Content m_content;
    QCPColorScale* m_scale;
};

} // namespace playbench
