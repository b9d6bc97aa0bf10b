#include "views/grading/TotalsHistogram.h"

#include "models/engine/text/Wording.h"
#include "views/theme/Theme.h"

#include <qcustomplot.h>

namespace playbench {
namespace {

constexpr double bandWidth = 10;

} // namespace

TotalsHistogram::TotalsHistogram(const GradebookModel* graded)
    : ThemedPlot(tr("Histogram of totals"), tr("Total"), tr("Teams")), m_gradebook(graded) {
    connect(graded, &GradebookModel::changed, this, &TotalsHistogram::invalidate);
}

QList<double> TotalsHistogram::counts() const {
    QList<double> teams(static_cast<qsizetype>(m_gradebook->marking().bestTotal() / bandWidth) + 1);
    for (const Marks& marks : m_gradebook->marks()) {
        if (const auto total = marks.total()) {
            const auto band = static_cast<qsizetype>(*total / bandWidth);
            teams.resize(std::max(teams.size(), band + 1));
            ++teams[band];
        }
    }
    return teams;
}

void TotalsHistogram::populate() {
    const QList<double> teams = counts();
    auto* bars = new QCPBars(plot().xAxis, plot().yAxis);
    for (qsizetype band = 0; band < teams.size(); ++band) {
        bars->addData((static_cast<double>(band) + 0.5) * bandWidth, teams[band]);
    }
    bars->setWidth(0.85 * bandWidth);
    bars->setPen(Qt::NoPen);
    bars->setBrush(theme::colours().accent);

    const auto setWholeTicks = [](QCPAxis* axis, double step, double most) {
        const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
        ticker->setTickStep(step);
        ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        ticker->setTickCount(3);
        axis->setTicker(ticker);
        axis->setRange(0, most);
    };
    setWholeTicks(plot().xAxis, bandWidth, static_cast<double>(teams.size()) * bandWidth);
    setWholeTicks(plot().yAxis, 1, std::max(3.0, std::ranges::max(teams)) * 1.05);
}

QString TotalsHistogram::describe(QPointF point) const {
    const auto band = static_cast<qsizetype>(point.x() / bandWidth);
    return tr("From %1 to under %2: %3")
        .arg(band * bandWidth)
        .arg((band + 1) * bandWidth)
        .arg(countText(static_cast<std::uint64_t>(counts().value(band)), "team"));
}

} // namespace playbench
