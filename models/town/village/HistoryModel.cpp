#include "models/town/village/HistoryModel.h"

#include "models/engine/text/Wording.h"
#include "models/town/village/EncounterText.h"

namespace playbench {

HistoryModel::HistoryModel(TownModel* town) : TableModel({{tr("Encounter")}}), m_town(town) {
    connect(town, &TownModel::aboutToRestart, this, [this] { show({}); });
    connect(town, &TownModel::restarted, this, [this] {
        const Resident who = m_mark.holder;
        if (who.index < m_town->town().count(who.role)) {
            follow(m_subject, who);
        } else {
            follow(Nothing);
        }
    });
    connect(town, &TownModel::advanced, this, &HistoryModel::refresh);
    connect(town, &TownModel::runningChanged, this, &HistoryModel::refresh);
}

void HistoryModel::follow(Subject subject, Resident who) {
    m_tasks.stop();
    m_subject = subject == OneKid && !who.isKid() ? OneBasket : subject;
    m_mark = {who, m_town->simulation().moment()};
    show(tr("Looking back…"));
    refresh();
}

void HistoryModel::setSwapsOnly(bool swapsOnly) {
    m_swapsOnly = swapsOnly;
    refresh();
}

std::optional<TownPick> HistoryModel::followed() const {
    return m_subject < Everyone ? std::optional(TownPick{m_mark.holder, m_subject == OneBasket})
                                : std::nullopt;
}

QString HistoryModel::text(std::size_t row, int /*column*/) const {
    return tr("Round %1: %2")
        .arg(countText(m_rows[row].round + 1), encounterOutcome(m_town->town(), m_rows[row]));
}

void HistoryModel::refresh() {
    if (m_subject == Nothing) {
        return;
    }
    if (m_town->isFlatOut()) { // a replay could never catch up
        m_tasks.stop();
        return show(tr("Pause, or slow down, to see the steps."));
    }
    if (const auto& latest = m_town->run()->latest(); m_subject == Everyone) {
        return show(tr("The last %1.").arg(countText(latest.size(), "encounter")),
                    {latest.begin(), latest.end()});
    }
    m_tasks.addLatest([this] {
        return [this, run = m_town->run(), mark = m_mark, subject = m_subject,
                swapsOnly = m_swapsOnly](const JobControl& control) {
            const Heartbeat heartbeat = heartbeatOf(control);
            const Trail trail = subject == OneBasket
                                    ? trailOf(mark, run->simulation(), run->timeline(), heartbeat)
                                    : historyOf(mark.holder, run->simulation(), run->timeline(),
                                                heartbeat, swapsOnly);
            return [=, this] { showTrail(*run, trail); };
        };
    });
}

void HistoryModel::showTrail(const RecordedRun& run, const Trail& trail) {
    const Town& town = run.town();
    m_mark = {trail.end, run.simulation().moment()};
    const QString holding = holdingText(town, trail.end, run.simulation().holdings().of(trail.end));
    const QString rule =
        m_subject == OneKid
            ? tr(", and began with %1. %2")
                  .arg(qString(town.basket(town.startingHoldings().of(trail.end)).describe()),
                       preferenceText(town, trail.end.index))
            : QString(".");
    const QString count =
        countText(trail.steps.size(), m_subject == OneKid && !m_swapsOnly ? "encounter" : "swap");
    const QString since = trail.firstRound == 0
                              ? tr("so far")
                              : tr("since round %1").arg(countText(trail.firstRound + 1));
    std::vector<Encounter> encounters(trail.steps.size());
    std::ranges::transform(trail.steps, encounters.rbegin(), &Trail::Step::encounter);
    show(tr("%1%2 %3 %4.").arg(holding, rule, count, since), std::move(encounters));
}

void HistoryModel::show(const QString& summary, std::vector<Encounter> encounters) {
    std::erase_if(encounters,
                  [this](const Encounter& one) { return m_swapsOnly && !one.swapped(); });
    beginResetModel();
    m_rows = std::move(encounters);
    endResetModel();
    m_summary = summary;
    emit changed();
}

} // namespace playbench
