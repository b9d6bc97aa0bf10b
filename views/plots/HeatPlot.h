#pragma once

#include "views/plots/ThemedPlot.h"

#include <optional>
#include <vector>

class QCPColorScale;

namespace playbench {

/// A number for each pair of a column and a row, as a shade, and in figures where they fit.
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
        std::vector<Cell> cells; ///< column by column
        QString measure;
    };

    explicit HeatPlot(const QString& name);

    void setContent(Content content);
    const Content& content() const { return m_content; }

private:
    void populate() override;
    QString describe(QPointF point) const override;
    void addFigure(QPointF place, const QString& text, const QColor& fill);

    Content m_content;
    QCPColorScale* m_scale;
};

} // namespace playbench
