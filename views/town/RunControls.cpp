#include "views/town/RunControls.h"

#include "views/page/Remember.h"

#include <QActionGroup>

namespace playbench {
namespace {

auto pausingFor(TownModel* town, void (TownModel::*move)()) {
    return [=] {
        commitTypedText();
        town->setRunning(false);
        (town->*move)();
    };
}

} // namespace

RunControls::RunControls(TownModel* town) : m_town(town) {
    QPushButton* run = makeButton("play", tr("Run"), Emphasis::Primary);
    QToolButton* back = makeIconButton("previous", tr("Step back"));
    QPushButton* step = makeButton({}, tr("Step"));
    QToolButton* skip = makeIconButton("next-round", tr("Skip to the end"));
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setToolTip(tr("The timeline: drag it to go to any round that has been played"));
    m_progress->setAlignment(Qt::AlignCenter);
    m_progress->setMinimumWidth(29 * theme::grid); // or the slider would shift under the pointer
    setLayout(makeRow({run, back, step, {m_slider, 1}, skip, m_progress, makeMenuButton()},
                      theme::grid / 2));
    setFocusProxy(run);

    onPress(run, Qt::Key_F5, town, [town] { town->setRunning(!town->isRunning()); });
    onPress(back, Qt::SHIFT | Qt::Key_F6, town, pausingFor(town, &TownModel::stepBack));
    onPress(step, Qt::Key_F6, town, pausingFor(town, &TownModel::step));
    onPress(skip, Qt::Key_F9, town, &TownModel::skipToEnd);
    connect(m_slider, &QSlider::valueChanged, town,
            [town](int round) { town->goTo(static_cast<std::uint64_t>(round)); });
    connect(town, &TownModel::runningChanged, run, [town, run] {
        relabel(run, town->isRunning() ? "pause" : "play",
                town->isRunning() ? tr("Pause") : tr("Run"));
    });
    connect(town, &TownModel::advanced, this, &RunControls::showMoment);
    connect(town->tasks(), &TaskQueue::busyChanged, this, &RunControls::showMoment);
    showMoment();
}

QPushButton* RunControls::makeMenuButton() {
    auto* speeds = new QActionGroup(this);
    for (int speed = 0; const QString& name : TownModel::speedNames()) {
        QAction* action = speeds->addAction(
            m_menu->addAction(name, m_town, [this, speed] { m_town->setSpeed(speed); }));
        action->setCheckable(true);
        action->setChecked(speed++ == 0);
    }
    remember("halloween/speed", speeds);
    m_menu->addSeparator();
    QAction* inBeats = m_menu->addAction(tr("Step in beats, to let a class guess"));
    inBeats->setCheckable(true);
    connect(inBeats, &QAction::toggled, m_town, &TownModel::setInBeats);
    remember("halloween/in-beats", inBeats);
    m_menu->addAction(tr("Next round"), Qt::Key_F7, m_town,
                      pausingFor(m_town, &TownModel::nextRound));
    m_menu->addAction(tr("Next swap"), Qt::Key_F8, m_town,
                      pausingFor(m_town, &TownModel::nextSwap));
    m_menu->addAction(tr("Reset"), QKeySequence::New, m_town, &TownModel::reset);
    m_menu->addSeparator();

    QPushButton* button = makeButton({}, tr("Speed and more"));
    button->addActions(m_menu->actions()); // so that their keys work while the menu is shut
    button->setMenu(m_menu);
    return button;
}

void RunControls::showMoment() {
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
