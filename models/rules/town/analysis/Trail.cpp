#include "rules/town/analysis/Trail.h"

#include <numeric>

namespace playbench {
namespace {

TownMoment trailStart(const Simulation& now, bool swapsOnly) {
    const std::uint64_t further = swapsOnly ? 1'000'000 / (1 + now.encountersPerRound()) : 0;
    return {now.counts().rounds - std::min(now.counts().rounds, std::max(trailRounds, further))};
}

bool takesPart(Resident who, const Encounter& encounter) {
    return who == encounter.guest() || who == encounter.host();
}

/// Updates `holder` if its basket changed hands in this encounter, and returns whether it did.
bool followSwap(Resident& holder, const Encounter& encounter) {
    if (!takesPart(holder, encounter) || !encounter.swapped()) {
        return false;
    }
    holder = holder == encounter.guest() ? encounter.host() : encounter.guest();
    return true;
}

/// Returns who has the basket at `moment`, which may be before or after it was marked.
Resident holderAt(TownMoment moment, MarkedBasket basket, Simulation& replay,
                  const Timeline& timeline, const Heartbeat& heartbeat) {
    timeline.seek(replay, std::min(moment, basket.moment), heartbeat);
    if (basket.moment <= moment) {
        replay.playTo(moment, heartbeat,
                      [&](const Encounter& encounter) { followSwap(basket.holder, encounter); });
        return basket.holder;
    }
    // A run cannot go backwards. So every basket gets a tag, and we see which one arrives.
    Holdings tags = replay.holdings();
    const auto kids = static_cast<BasketId>(tags.kids.size());
    std::iota(tags.kids.begin(), tags.kids.end(), 0U);
    std::iota(tags.houses.begin(), tags.houses.end(), kids);
    replay.playTo(basket.moment, heartbeat, [&](const Encounter& encounter) {
        if (encounter.swapped()) {
            std::swap(tags.of(encounter.guest()), tags.of(encounter.host()));
        }
    });
    const BasketId tag = tags.of(basket.holder);
    return tag < kids ? Resident{TownRole::Kid, tag} : Resident{TownRole::House, tag - kids};
}

/// Appends a step. Only the latest steps are kept, because a basket at a busy house can change
/// hands very often.
void addStep(Trail& trail, const Trail::Step& step) {
    constexpr std::ptrdiff_t kept = 2 * trailRounds;
    if (std::ssize(trail.steps) == 2 * kept) {
        trail.steps.erase(trail.steps.begin(), trail.steps.end() - kept);
        trail.firstRound = trail.steps.front().encounter.round;
    }
    trail.steps.push_back(step);
}

} // namespace

Trail historyOf(Resident who, Simulation now, const Timeline& timeline, const Heartbeat& heartbeat,
                bool swapsOnly) {
    const TownMoment end = now.moment();
    Trail trail{trailStart(now, swapsOnly).round, {}, who};
    timeline.seek(now, {trail.firstRound}, heartbeat);
    now.playTo(end, heartbeat, [&](const Encounter& encounter) {
        if (takesPart(who, encounter) && (!swapsOnly || encounter.swapped())) {
            addStep(trail, {encounter, who});
        }
    });
    return trail;
}

Trail trailOf(MarkedBasket basket, Simulation now, const Timeline& timeline,
              const Heartbeat& heartbeat) {
    const TownMoment end = now.moment();
    const TownMoment start = trailStart(now, true);
    Trail trail{start.round, {}, holderAt(start, basket, now, timeline, heartbeat)};
    timeline.seek(now, start, heartbeat);
    now.playTo(end, heartbeat, [&](const Encounter& encounter) {
        if (const Resident giver = trail.end; followSwap(trail.end, encounter)) {
            addStep(trail, {encounter, giver});
        }
    });
    return trail;
}

} // namespace playbench
