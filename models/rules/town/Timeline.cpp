#include "rules/town/Timeline.h"

namespace playbench {

Timeline::Timeline(const Simulation& start, std::size_t budget)
    : m_checkpointBytes(sizeof(Checkpoint) +
                        sizeof(BasketId) * (start.town().kidCount() + start.town().houseCount())),
      m_capacity(std::clamp<std::size_t>(budget / m_checkpointBytes, 4, 1024)) {
    record(start);
}

void Timeline::record(const Simulation& simulation) {
    const auto isDue = [&] {
        return simulation.moment() == TownMoment{m_checkpoints.size() * m_spacing};
    };
    if (isDue() && m_checkpoints.size() == m_capacity) {
        std::erase_if(m_checkpoints, [this](const auto& checkpoint) {
            return checkpoint->counts.rounds % (2 * m_spacing) != 0;
        });
        m_spacing *= 2;
    }
    if (isDue()) {
        m_checkpoints.push_back(
            std::make_shared<Checkpoint>(Checkpoint{simulation.counts(), simulation.holdings()}));
    }
}

void Timeline::seek(Simulation& simulation, TownMoment moment, const Heartbeat& heartbeat) const {
    const Checkpoint& nearest =
        *m_checkpoints[std::min<std::uint64_t>(moment.round / m_spacing, m_checkpoints.size() - 1)];
    if (simulation.moment() > moment || simulation.counts().rounds < nearest.counts.rounds) {
        simulation.restore(nearest);
    }
    simulation.playTo(moment, heartbeat);
}

} // namespace playbench
