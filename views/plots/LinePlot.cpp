#include "views/plots/LinePlot.h"

#include "views/theme/Theme.h"

#include <qcustomplot.h>

#include <ranges>

namespace playbench {
namespace {

/// Labels a count as 10, 1k or 100M, so that twelve decades fit on one axis.
template <typename Ticker>
class CountTicker : public Ticker {
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        const QStringList suffixes{"", "k", "M", "G", "T"};
        int thousands = 0;
        for (; std::abs(tick) >= 999.999 && thousands + 1 < suffixes.size(); ++thousands) {
            tick /= 1000;
        }
        return QString::number(tick, 'g', 4) + suffixes[thousands];
    }
};

/// Places ticks at steps of 1, 2 or 5 times a power of ten.
class RoundTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / 4, &magnitude);
        return pickClosest(mantissa, {1, 2, 5, 10}) * magnitude;
    }
};

/// Returns the indexes of the points to label, last first. It skips points too close to the next.
QList<qsizetype> labelledPoints(const LinePlot::Line& line, const QRectF& ranges) {
    QList<qsizetype> points;
    for (qsizetype i = line.labels.size(); i-- > 0;) {
        if (points.isEmpty() || line.x[points.back()] - line.x[i] > ranges.width() / 22) {
            points << i;
        }
    }
    return points;
}

/// A plot item that calls Line::drawHead at the line's last point.
class LineHead : public QCPAbstractItem {
public:
    LineHead(QCustomPlot* plot, const LinePlot::Line& line)
        : QCPAbstractItem(plot), m_end(createPosition("end")), m_draw(line.drawHead) {
        m_end->setCoords(line.x.back(), line.y.back());
        setClipToAxisRect(false);
    }

    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }

protected:
    void draw(QCPPainter* painter) override { m_draw(*painter, m_end->pixelPosition()); }

private:
    QCPItemPosition* m_end;
    std::function<void(QPainter&, QPointF)> m_draw;
};

} // namespace

void LinePlot::Content::fitRanges(QRectF least) {
    for (const Line& line : lines) {
        for (qsizetype i = 0; i < line.x.size(); ++i) {
            least.setCoords(std::min(least.left(), line.x[i]),
                            std::min(least.top(), line.low.value(i, line.y[i])),
                            std::max(least.right(), line.x[i]),
                            std::max(least.bottom(), line.high.value(i, line.y[i])));
        }
    }
    ranges = least.adjusted(0, -0.06 * least.height(), 0.02 * least.width(), 0.06 * least.height());
}

void LinePlot::setContent(Content content) {
    m_content = std::move(content);
    invalidate();
}

QPen LinePlot::penOf(int series) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const auto& colours = theme::colours().series;
    const auto index = static_cast<std::size_t>(series);
    return {colours.at(index % colours.size()), 2,
            dashes.at((index + index / dashes.size()) % dashes.size()), Qt::RoundCap,
            Qt::RoundJoin};
}

void LinePlot::populate() {
    QCPAxis& x = *plot().xAxis;
    if (m_content.logarithmicX) {
        const auto decades = QSharedPointer<CountTicker<QCPAxisTickerLog>>::create();
        decades->setTickCount(8);
        x.setScaleType(QCPAxis::stLogarithmic);
        x.setTicker(decades);
    } else {
        x.setScaleType(QCPAxis::stLinear);
        x.setTicker(QSharedPointer<CountTicker<RoundTicker>>::create());
    }
    if (!m_content.lines.empty() && !m_content.lines.front().labels.isEmpty()) {
        const auto points = QSharedPointer<QCPAxisTickerText>::create();
        for (const qsizetype i : labelledPoints(m_content.lines.front(), m_content.ranges)) {
            points->addTick(m_content.lines.front().x[i],
                            QString::number(m_content.lines.front().x[i], 'f', 0));
        }
        x.setTicker(points);
    }
    x.setRange(m_content.ranges.left(), m_content.ranges.right());
    plot().yAxis->setTicker(QSharedPointer<RoundTicker>::create());
    plot().yAxis->setRange(m_content.ranges.top(), m_content.ranges.bottom());

    // Levels are labelled in the margin, where no line can run through the words.
    int margin = 2 * theme::grid;
    for (const Level& level : m_content.levels) {
        addLevel(level);
        margin = std::max(margin, fontMetrics().horizontalAdvance(level.label) + theme::grid + 2);
    }
    plot().axisRect()->setMinimumMargins({0, theme::grid, margin, 0});
    for (const Line& line : m_content.lines) {
        addLine(line);
    }
    for (const Line& line : std::views::reverse(m_content.lines)) {
        if (line.drawHead && !line.x.isEmpty()) {
            new LineHead(&plot(), line); // The plot owns the item.
        }
    }
}

void LinePlot::addLine(const Line& line) {
    const auto addGraph = [&](const QList<double>& y, const QPen& pen) {
        QCPGraph* graph = plot().addGraph();
        graph->setData(line.x, y, true);
        graph->setPen(pen);
        graph->setName({});
        return graph;
    };
    const QPen pen = line.pen ? line.pen() : penOf(line.series);
    if (!line.low.isEmpty()) {
        QCPGraph* low = addGraph(line.low, Qt::NoPen);
        QCPGraph* high = addGraph(line.high, Qt::NoPen);
        high->setBrush(theme::faded(pen.color(), 0.18));
        high->setChannelFillGraph(low);
    }
    addGraph(line.y, pen)->setName(line.name);
    addLabels(line, pen.color());
    if (!line.x.isEmpty() && !line.drawHead) {
        QCPGraph* head = addGraph(line.y, Qt::NoPen);
        if (!line.dotted) {
            head->data()->removeBefore(line.x.back());
        }
        head->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, pen.color(), 7));
    }
}

void LinePlot::addLabels(const Line& line, const QColor& colour) {
    for (const qsizetype i : labelledPoints(line, m_content.ranges)) {
        if (line.y.value(i + 1, line.y[i]) - line.y[i] > m_content.ranges.height() / 4 &&
            line.x[i + 1] - line.x[i] < m_content.ranges.width() / 22) {
            continue; // The line would run through the label.
        }
        auto* label = new QCPItemText(&plot());
        label->setClipToAxisRect(false);
        label->position->setCoords(line.x[i], line.y[i]);
        label->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        label->setPadding({0, 0, 0, theme::grid / 2});
        label->setFont(theme::font(theme::Type::Strong));
        label->setColor(colour);
        label->setText(line.labels[i]);
    }
}

QPen LinePlot::levelPen(Level::Kind kind) {
    const theme::Colours& colours = theme::colours();
    const std::array pens{QPen(theme::faded(colours.muted, 0.7), 1, Qt::DashLine),
                          QPen(colours.series[1], 1.5), QPen(colours.good, 1.5, Qt::DotLine)};
    return pens.at(static_cast<std::size_t>(kind));
}

void LinePlot::addLevel(const Level& level) {
    auto* line = new QCPItemStraightLine(&plot());
    line->point1->setCoords(m_content.ranges.left(), level.y);
    line->point2->setCoords(m_content.ranges.right(), level.y);
    line->setPen(levelPen(level.kind));
    if (!level.name.isEmpty()) {
        QCPGraph* legendEntry = plot().addGraph(); // The legend lists only graphs.
        legendEntry->setPen(line->pen());
        legendEntry->setName(level.name);
    }

    auto* label = new QCPItemText(&plot());
    label->setClipToAxisRect(false);
    label->position->setCoords(m_content.ranges.right(), level.y);
    label->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    label->setPadding({theme::grid, 0, 0, 0});
    label->setFont(theme::font(theme::Type::Body));
    label->setColor(theme::colours().muted);
    label->setText(level.label);
}

QString LinePlot::describe(QPointF point) const {
    if (m_content.lines.empty() || m_content.lines.front().x.isEmpty() || !m_content.describe) {
        return {};
    }
    const QList<double>& x = m_content.lines.front().x;
    const auto nearest =
        std::ranges::min_element(x, {}, [&](double at) { return std::abs(at - point.x()); });
    return m_content.describe(nearest - x.begin());
}

} // namespace playbench
