#pragma once

#include "views/plots/ThemedPlot.h"

#include <QPen>
#include <functional>
#include <optional>
#include <vector>

namespace playbench {

/// A line chart. Each line can have a shaded band, and the chart can have horizontal reference
/// lines.
class LinePlot : public ThemedPlot {
    Q_OBJECT

public:
    struct Line {
        int series = 0; ///< Selects the colour and the dash pattern.
        QList<double> x = {};
        QList<double> y = {};
        QList<double> low = {};  ///< The lower edge of the band, or empty for no band.
        QList<double> high = {}; ///< The upper edge of the band.
        QString name = {};       ///< The name in a saved picture's legend.
        bool dotted = false;     ///< Puts a dot on every point, not only the last.

        /// If set, this draws the line's end marker at a pixel position, in place of a dot.
        std::function<void(QPainter&, QPointF)> drawHead = {};
        std::function<QPen()> pen = {}; ///< If set, this overrides the pen of `series`.
        QStringList labels = {};        ///< One label per point. The x axis then marks them.
    };

    /// A labelled horizontal reference line.
    struct Level {
        enum class Kind { Threshold, Expected, Limit };

        double y;
        QString label;
        Kind kind = Kind::Threshold;
        QString name = {}; ///< The name in a saved picture's legend.
    };

    struct Content {
        QRectF ranges{0, 0, 1, 1}; ///< The x and y ranges of the axes.
        bool logarithmicX = false;
        std::vector<Line> lines = {};
        std::vector<Level> levels = {};

        /// Returns the tooltip for the i-th point of the lines.
        std::function<QString(qsizetype i)> describe = {};

        /// Sets the ranges to show all of the lines and their bands, and at least `least`.
        void fitRanges(QRectF least);
    };

    using ThemedPlot::ThemedPlot;

    void setContent(Content content);
    const Content& content() const { return m_content; }

    /// Returns the pen for a series. Series differ in dash pattern as well as in colour.
    static QPen penOf(int series);
    static QPen levelPen(Level::Kind kind);

private:
    void populate() override;
    QString describe(QPointF point) const override;
    void addLine(const Line& line);
    void addLabels(const Line& line, const QColor& colour);
    void addLevel(const Level& level);

    Content m_content;
};

} // namespace playbench
