#include "views/nim/gauntlet/RacePanel.h"

#include "models/engine/text/Wording.h"
#include "models/nim/gauntlet/GauntletReport.h"
#include "views/nim/arena/CharacterArt.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

/// A button that shows the player in one place of the standings.
class PlaceButton : public ClickOnEnter<QAbstractButton> {
public:
    PlaceButton() {
        setFixedWidth(26 * theme::grid);
        setMinimumHeight(6 * theme::grid);
        setMaximumHeight(9 * theme::grid);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setToolTip(RacePanel::tr("Watch this player's games"));
    }

    void setRacer(const Character& racer, const QString& standing, Mood mood) {
        m_racer = racer;
        m_mood = mood;
        setAccessibleName(racer.name);
        setAccessibleDescription(standing);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const theme::Colours& colours = theme::colours();
        QPainter painter(this);
        const PainterState smooth(painter);
        drawBox(painter, rect(), theme::controlRadius, theme::faded(colourOf(m_racer), 0.12),
                hasFocus() || underMouse() ? colourOf(m_racer) : QColor(), 2);
        const qreal side = std::min(56, height() - 4);
        drawCharacter(painter, {4, height() - side - 2, side, side}, m_racer, m_mood);
        const QRectF words(side + 12, height() / 2.0 - 23, width() - side - 16, 21);
        drawText(painter, words, m_racer.name, fittingFont(m_racer.name, words.width(), 14, 18),
                 colours.text, Qt::AlignVCenter);
        drawText(painter, words.translated(0, 20), accessibleDescription(), theme::Type::Body,
                 colours.text, Qt::AlignVCenter);
        painter.setPen(LinePlot::penOf(m_racer.series));
        painter.drawLine(QLineF(words.bottomLeft(), words.bottomRight()).translated(0, 22));
    }

private:
    Character m_racer;
    Mood m_mood = Mood::Calm;
};

} // namespace

RacePanel::RacePanel(const GauntletModel* gauntlet) : m_gauntlet(gauntlet) {
    auto* standings = new QVBoxLayout;
    for (std::size_t place = 0; place < GauntletModel::maxLanes; ++place) {
        QAbstractButton* button = m_places.emplace_back(new PlaceButton);
        connect(button, &QAbstractButton::clicked, this,
                [this, place] { emit laneChosen(raceOrder(*m_gauntlet).at(place)); });
        standings->addWidget(button, 1);
    }
    standings->addStretch();
    auto* row = new QHBoxLayout;
    row->addWidget(m_plot, 1);
    row->addSpacing(theme::grid);
    row->addLayout(standings);
    column()->setSpacing(theme::grid / 2);
    addTo(column(), {m_headline, m_detail, {row, 1}, m_legend});
    connect(gauntlet, &GauntletModel::stateChanged, this, &RacePanel::refresh);
}

void RacePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void RacePanel::refresh() {
    if (isVisible()) {
        m_headline->setText(chartHeadline(*m_gauntlet));
        m_detail->setText(settingsText(*m_gauntlet));
        m_plot->setTitle(m_headline->text());
        m_plot->setContent(chart());
        m_legend->setEntries(key());
        showStandings();
    }
}

void RacePanel::showStandings() {
    const std::vector<std::size_t> order = raceOrder(*m_gauntlet);
    for (std::size_t place = 0; place < m_places.size(); ++place) {
        m_places[place]->setVisible(m_gauntlet->isRace() && place < order.size());
        if (place < order.size()) {
            const GauntletModel::Lane& lane = m_gauntlet->lanes()[order[place]];
            Mood mood = Mood::Calm;
            if (!lane.failure.isEmpty()) {
                mood = Mood::Sad;
            } else if (place == 0 && lane.result.tally.games() > 0) {
                mood = Mood::Happy;
            }
            static_cast<PlaceButton*>(m_places[place])
                ->setRacer(m_gauntlet->racer(order[place]), standingText(lane), mood);
        }
    }
}

LinePlot::Line RacePanel::lineOf(std::size_t lane) const {
    const Character racer = m_gauntlet->racer(lane);
    LinePlot::Line line{.series = racer.series, .name = racer.name};
    for (const auto [games, wins] : m_gauntlet->lanes()[lane].result.trace) {
        line.x << static_cast<double>(games);
        line.y << 100.0 * static_cast<double>(wins) / static_cast<double>(games);
        if (!m_gauntlet->isRace()) { // In a race, the bands would hide each other.
            const Interval interval = wilsonInterval(wins, games);
            line.low << 100 * interval.low;
            line.high << 100 * interval.high;
        }
    }
    line.drawHead = [racer](QPainter& painter, QPointF end) {
        drawCharacter(painter, centredAt(end, {36, 36}), racer);
    };
    return line;
}

std::vector<LinePlot::Level> RacePanel::levels() const {
    const GauntletResult& result = m_gauntlet->result();
    std::vector<LinePlot::Level> all;
    if (result.earnsPoints) {
        for (const Tier& tier : pointTiers) {
            all.push_back({100 * tier.rate, tierText(tier)});
        }
    } else {
        all.push_back({50, tr("even")});
    }
    // Show these rates only at the end, or they would give away the result.
    if (m_gauntlet->state() == GauntletModel::State::Finished && !m_gauntlet->isRace()) {
        if (result.exactRate) {
            all.push_back({100 * *result.exactRate,
                           {},
                           LinePlot::Level::Kind::Expected,
                           tr("Exact: %1").arg(percentText(*result.exactRate, 2))});
        }
        if (result.bestRate) {
            all.push_back({100 * *result.bestRate,
                           {},
                           LinePlot::Level::Kind::Limit,
                           tr("Best possible: %1").arg(percentText(*result.bestRate, 2))});
        }
    }
    return all;
}

LinePlot::Content RacePanel::chart() const {
    LinePlot::Content content{.logarithmicX = true, .levels = levels()};
    const std::vector<std::size_t> order = raceOrder(*m_gauntlet);
    double lowest = 40;
    for (const std::size_t lane : order) {
        const LinePlot::Line& line = content.lines.emplace_back(lineOf(lane));
        lowest = std::min(lowest, line.y.isEmpty() ? lowest : line.y.back() - 4);
    }
    // The room at the top and at the right is for the faces.
    const double allGames = std::max(10.0, static_cast<double>(m_gauntlet->settings().games));
    content.ranges = QRectF(QPointF(1, std::max(-4.0, 20 * std::floor(lowest / 20) - 4)),
                            QPointF(std::pow(allGames, 1.04), 104));
    content.describe = [trace = m_gauntlet->lanes()[order.front()].result.trace,
                        name = content.lines.front().name](qsizetype i) {
        const auto [games, wins] = trace.at(static_cast<std::size_t>(i));
        return tr("%1 after %2: %3").arg(name, countText(games, "game"), rateText(wins, games));
    };
    return content;
}

std::vector<Legend::Entry> RacePanel::key() const {
    std::vector<Legend::Entry> entries;
    if (!m_gauntlet->isRace()) {
        entries.push_back({tr("Win rate, in its 95% band"), std::bind_front(LinePlot::penOf, 0)});
    }
    for (const LinePlot::Level& level : m_plot->content().levels) {
        if (!level.name.isEmpty()) {
            entries.push_back({level.name, std::bind_front(LinePlot::levelPen, level.kind)});
        }
    }
    return entries;
}

} // namespace playbench
