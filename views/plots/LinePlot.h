#pragma once

#include "views/plots/ThemedPlot.h"

#include <QPen>
#include <functional>
#include <optional>
#include <vector>

namespace playbench {

/// Lines, each perhaps with a band around it, over labelled horizontal levels.
class LinePlot : public ThemedPlot {
    Q_OBJECT

public:
    struct Line {
        int series = 0; ///< picks the colour and the dashes
        QList<double> x = {};
        QList<double> y = {};
        QList<double> low = {};
        QList<double> high = {};
        QString name = {};   ///< for the key of a saved picture
        bool dotted = false; ///< a dot on every point, and not only the last

        /// Draws the end of the line, about a point in pixels, in place of a dot.
        std::function<void(QPainter&, QPointF)> drawHead = {};
        std::function<QPen()> pen = {}; ///< in place of that of the series
        QStringList labels = {};        ///< over the points, which the axis then marks
    };

    struct Level {
        enum class Kind { Threshold, Expected, Limit };

        double y;
        QString label;
        Kind kind = Kind::Threshold;
        QString name = {}; ///< for the key
    };

    struct Content {
        QRectF ranges{0, 0, 1, 1};
        bool logarithmicX = false;
        std::vector<Line> lines = {};
        std::vector<Level> levels = {};

        /// The tooltip for the i-th point of the lines.
        std::function<QString(qsizetype i)> describe = {};

        /// Sets the ranges to show all of the lines and their bands, and at least `least`.
        void fitRanges(QRectF least);
    };

    using ThemedPlot::ThemedPlot;

    void setContent(Content content);
    const Content& content() const { return m_content; }

    /// Lines differ in their dashes as well as their colour.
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
