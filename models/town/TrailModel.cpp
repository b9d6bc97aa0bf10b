#include "models/town/TrailModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

TrailModel::TrailModel(TownModel* town) : m_town(town) {
    connect(town, &TownModel::restarted, this, [this] {
        const bool stillThere = holder().index < m_town->town().count(holder().role);
        follow(stillThere ? holder() : m_town->town().lastKid(), m_story);
    });
    connect(town, &TownModel::advanced, this, &TrailModel::refresh);
    connect(town, &TownModel::runningChanged, this, &TrailModel::refresh);
    connect(&m_tasks, &TaskQueue::busyChanged, this, [this] {
        if (m_stale && !m_tasks.isBusy()) {
            refresh();
        }
    });
}

void TrailModel::setWatched(bool watched) {
    m_watched = watched;
    follow(holder(), m_story);
}

void TrailModel::follow(Resident who, EncounterLogModel::Story story) {
    m_stale = false;
    m_tasks.stop();
    m_mark = {who, m_town->simulation().moment()};
    m_story = story;
    m_summary = tr("Looking back…");
    m_steps.reset(nullptr, {});
    emit changed();
    refresh();
}

void TrailModel::refresh() {
    m_stale = m_tasks.isBusy();
    if (!m_watched || m_stale) {
        return;
    }
    // A replay could never catch up with a run at full speed.
    if (m_town->isFlatOut()) {
        m_summary = tr("Pause, or slow down, to see the steps.");
        m_steps.reset(nullptr, {});
        return emit changed();
    }
    m_tasks.replace([this, run = m_town->run(), mark = m_mark,
                     basket = followsBasket()](const JobControl& control) {
        const Heartbeat heartbeat = heartbeatOf(control);
        return [this, run,
                trail = basket ? trailOf(mark, run->simulation(), run->timeline(), heartbeat)
                               : historyOf(mark.holder, run->simulation(), run->timeline(),
                                           heartbeat)] { show(run, trail); };
    });
}

void TrailModel::show(const TownModel::Run& run, const Trail& trail) {
    const Town& town = run->town();
    m_mark = {trail.end, run->simulation().moment()};
    std::vector<EncounterLogModel::Entry> entries;
    entries.reserve(trail.steps.size());
    for (const auto& [encounter, subject] : trail.steps) {
        entries.push_back({encounter, subject});
    }
    std::ranges::reverse(entries);
    m_steps.reset({run, &town}, std::move(entries), m_story);

    const QString name = qString(town.nameOf(trail.end));
    const QString held =
        qString(town.basket(run->simulation().holdings().of(trail.end)).describe());
    const QString since = trail.firstRound == 0
                              ? tr("so far")
                              : tr("since round %1").arg(countText(trail.firstRound + 1));
    m_summary = followsBasket() ? tr("%1 has the basket of %2. %3 %4.")
                                      .arg(name, held, countText(trail.steps.size(), "swap"), since)
                                : tr("%1 (%2) holds %3. %4 %5.")
                                      .arg(name, qString(town.preferenceOf(trail.end.index).name),
                                           held, countText(trail.steps.size(), "encounter"), since);
    emit changed();
}

} // namespace playbench
