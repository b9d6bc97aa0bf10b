#pragma once

#include "views/plots/ThemedPlot.h"

#include <QPen>

#include <functional>
#include <vector>

namespace playbench {

/// A horizontal bar chart in named rows. Each bar has an error bar and a text label.
class BarPlot : public ThemedPlot {
    Q_OBJECT

public:
    struct Bar {
        double value;
        double margin; ///< The error bar extends this far on each side of `value`.
        QString text;
        std::function<QPen()> pen; ///< Returns a pen whose colour fills the bar.
    };

    struct Row {
        QString name;
        QString note; ///< This follows the name, in muted text.
        std::vector<Bar> bars = {};
    };

    using ThemedPlot::ThemedPlot;

    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return m_rows; }

private:
    void populate() override;
    QString describe(QPointF /*point*/) const override { return {}; }
    void addBar(const Bar& bar, double place);

    std::vector<Row> m_rows;
};

} // namespace playbench
