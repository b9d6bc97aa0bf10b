#include "views/town/TimelineBar.h"

#include "models/engine/text/Wording.h"

namespace playbench {

TimelineBar::TimelineBar(TownModel* town) : m_town(town) {
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setToolTip(tr("The timeline: drag it to go to any round that has been played"));
    m_progress->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_progress->setMinimumWidth(33 * theme::grid); // or the slider would shift under the pointer
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_slider, 1);
    row->addWidget(m_progress);
    connect(m_slider, &QSlider::valueChanged, town,
            [town](int round) { town->goTo(static_cast<std::uint64_t>(round)); });
    connect(town, &TownModel::advanced, this, &TimelineBar::showMoment);
    connect(town->tasks(), &TaskQueue::busyChanged, this, &TimelineBar::showMoment);
    showMoment();
}

void TimelineBar::showMoment() {
    const Simulation& simulation = m_town->simulation();
    const TownCounts& counts = simulation.counts();
    const QString swaps = countText(counts.swaps, "swap");
    m_progress->setText(simulation.moment().step == 0
                            ? tr("%1, %2").arg(countText(counts.rounds, "round"), swaps)
                            : tr("Round %1, step %2 of %3, %4")
                                  .arg(countText(counts.rounds + 1),
                                       countText(simulation.moment().step),
                                       countText(simulation.encountersPerRound()), swaps));
    m_slider->setAccessibleDescription(m_progress->text());

    // While a seek is under way, the slider shows where the user wants to be.
    if (m_town->isRunning() || !m_town->tasks()->isBusy()) {
        const QSignalBlocker notTheUser(m_slider);
        const auto rounds = static_cast<int>(m_town->run()->furthest().round);
        m_slider->setMaximum(rounds);
        m_slider->setPageStep(std::max(1, rounds / 10));
        m_slider->setValue(static_cast<int>(counts.rounds));
        m_slider->setEnabled(rounds > 0);
    }
}

} // namespace playbench
