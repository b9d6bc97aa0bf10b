#include "models/engine/town/TownRun.h"

#include "models/engine/text/CommandText.h"
#include "models/engine/text/Wording.h"
#include "models/engine/town/ScriptRunner.h"
#include "rules/text/Text.h"
#include "rules/town/Outcomes.h"

namespace playbench {
namespace {

TownResult finalResult(const Simulation& end) {
    return {end.counts(), end.holdings(), summarise(end)};
}

} // namespace

PreferenceMix parseMix(std::string_view text) {
    const std::size_t sign = text.find('=');
    if (sign == std::string_view::npos) {
        throw InputError("A mix is a preference and a percentage, as in apples=50, not " +
                         inQuotes(text) + ".");
    }
    text.remove_suffix(text.ends_with('%') ? 1 : 0);
    return {findPreference(builtInPreferences(), text.substr(0, sign)),
            mixRange.parse(text.substr(sign + 1))};
}

std::string mixText(PreferenceMix mix) {
    return builtInPreferences().at(mix.preference).name + "=" + std::to_string(mix.percent);
}

Simulation setUpTown(const TownSettings& settings) {
    const Seed seed = seedRange.check(settings.seed);
    return {std::make_shared<const Town>(
                generateTown(settings.kids, settings.houseCount(), seed, settings.mix)),
            seed};
}

Simulation setUpTown(std::shared_ptr<const Town> town, Seed seed, const JobControl& control) {
    const auto inChild = [&](const Preference& preference, std::span<const Basket> baskets) {
        return runScript(preference, baskets, control);
    };
    return {std::make_shared<const Verdicts>(std::move(town), inChild), seedRange.check(seed)};
}

TownSummary summarise(const Simulation& end) {
    const Satisfaction satisfaction(end.verdicts(), end.seed());
    const Holdings& start = end.town().startingHoldings();
    const Outcomes outcomes = outcomesOf(*end.verdicts(), end.holdings());
    TownSummary summary{end.counts(),
                        satisfaction.isExact(),
                        {satisfaction.mean(start), satisfaction.mean(end.holdings())},
                        {},
                        outcomes.count(Verdict::Better),
                        outcomes.count(Verdict::Worse)};
    const auto before = satisfaction.meanByPreference(start);
    const auto after = satisfaction.meanByPreference(end.holdings());
    summary.byPreference.resize(after.size());
    for (std::size_t id = 0; id < after.size(); ++id) {
        if (after[id]) {
            summary.byPreference[id] = TownSummary::Change{*before[id], *after[id]};
        }
    }
    return summary;
}

std::unique_ptr<TownJob> startTownRun(Simulation start, std::uint64_t rounds) {
    constexpr std::uint64_t kidRoundsPerChunk = 1'000'000;
    // One thread, because each round begins where the last one ended.
    const Runner::Plan plan{.items = roundsRange.check(rounds),
                            .largestChunk = kidRoundsPerChunk /
                                            std::max<std::size_t>(1, start.town().kidCount())};
    TownResult initial = rounds == 0 ? finalResult(start) : TownResult{start.counts(), {}, {}};
    auto play = [simulation = std::make_shared<Simulation>(std::move(start)),
                 rounds](Chunk chunk, const JobControl& control) {
        simulation->playTo({simulation->counts().rounds + chunk.count}, heartbeatOf(control));
        TownResult reached = chunk.end() == rounds ? finalResult(*simulation)
                                                   : TownResult{simulation->counts(), {}, {}};
        return [reached = std::move(reached)](TownResult& result) { result = reached; };
    };
    return std::make_unique<TownJob>(plan, std::move(initial), [play] { return play; });
}

QString commandFor(const TownSettings& settings) {
    CommandText line("halloween");
    line.add("--kids", settings.kids).add("--houses", settings.houseCount());
    if (settings.mix) {
        line.add("--mix", qString(mixText(*settings.mix)));
    }
    return line.add("--rounds", settings.rounds).add("--seed", settings.seed).toString();
}

QString townFileCommand(const QString& path, std::uint64_t rounds, std::uint64_t seed) {
    return CommandText("halloween")
        .add(path)
        .add("--rounds", rounds)
        .add("--seed", seed)
        .toString();
}

} // namespace playbench
