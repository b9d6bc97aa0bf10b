#include "models/runs/TownRun.h"

#include "models/runs/Wording.h"

namespace playbench {

Simulation setUpTown(const TownSettings& settings) {
    const std::uint64_t houses = settings.houses.value_or(usualHouseCount(settings.kids));
    const Seed seed = seedRange.check(settings.seed);
    return {std::make_shared<const Town>(generateTown(settings.kids, houses, seed)), seed};
}

std::unique_ptr<TownJob> startTownRun(const Simulation& start, std::uint64_t rounds) {
    constexpr std::uint64_t kidRoundsPerChunk = 1'000'000;
    // One thread, because each round begins where the last one ended.
    const Runner::Plan plan{.items = roundsRange.check(rounds),
                            .largestChunk = kidRoundsPerChunk /
                                            std::max<std::size_t>(1, start.town().kidCount())};
    auto play = [simulation = std::make_shared<Simulation>(start), rounds](Chunk chunk,
                                                                           const Control& control) {
        for (std::uint64_t round = 0; round < chunk.count && control.carryOn(); ++round) {
            simulation->finishRound();
        }
        const TownResult reached{simulation->counts(),
                                 chunk.end() == rounds ? simulation->holdings() : Holdings{}};
        return [reached](TownResult& result) { result = reached; };
    };
    return std::make_unique<TownJob>(plan, TownResult{start.counts(), start.holdings()},
                                     [play] { return play; });
}

} // namespace playbench
