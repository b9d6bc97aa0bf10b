#pragma once

#include "views/plots/ThemedPlot.h"

#include <QPen>

#include <functional>
#include <vector>

namespace playbench {

/// Rows of level bars, each with its interval and its value in figures.
class BarPlot : public ThemedPlot {
    Q_OBJECT

public:
    struct Bar {
        double value;
        double margin;
        QString text;
        std::function<QPen()> pen; ///< gives the colour
    };

    struct Row {
        QString name;
        QString note; ///< after the name, in plainer type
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
