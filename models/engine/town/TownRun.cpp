#include "models/engine/town/TownRun.h"

#include "models/engine/text/CommandText.h"
#include "models/engine/text/Wording.h"
#include "models/engine/town/HistoryWriter.h"
#include "models/engine/town/ScriptRunner.h"
#include "models/engine/town/TownFile.h"
#include "rules/town/TownDraft.h"

#include <QFileInfo>

namespace playbench {
namespace {

TownSummary summarise(const Simulation& end, const SettlingWatch& settling) {
    const Satisfaction satisfaction(end.verdicts(), end.seed());
    const Holdings& start = end.town().startingHoldings();
    const Outcomes outcomes = outcomesOf(*end.verdicts(), end.holdings());
    TownSummary summary{end.counts(),
                        satisfaction.isExact(),
                        {satisfaction.mean(start), satisfaction.mean(end.holdings())},
                        {},
                        outcomes.count(Verdict::Better),
                        outcomes.count(Verdict::Worse),
                        outcomes.byPreference,
                        settling.round()};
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

/// The simulation and history file that the chunks of one TownJob share.
class RunningTown {
public:
    RunningTown(Simulation start, TownMoment end, std::shared_ptr<OutputFile> history)
        : m_simulation(std::move(start)), m_end(end), m_file(std::move(history)) {
        if (m_file) {
            m_history.emplace(*m_file, m_simulation);
        }
    }

    void playTo(std::uint64_t round, const Heartbeat& heartbeat) {
        if (m_history) {
            m_history->playTo(m_simulation, round, heartbeat);
        } else {
            m_simulation.playTo({round}, heartbeat);
        }
        if (round >= std::min(m_settling.nextCheck(), m_end.round)) {
            m_settling.check(m_simulation, heartbeat);
        }
    }

    TownResult result() {
        if (m_simulation.counts().rounds < m_end.round) {
            return {m_simulation.counts(), {}, {}};
        }
        m_simulation.playTo(m_end);
        return {m_simulation.counts(), m_simulation.holdings(),
                summarise(m_simulation, m_settling)};
    }

private:
    Simulation m_simulation;
    TownMoment m_end;
    SettlingWatch m_settling{m_simulation};
    std::shared_ptr<OutputFile> m_file;
    std::optional<HistoryWriter> m_history;
};

std::shared_ptr<const Town> dealTown(const TownSettings& settings) {
    if (settings.own) {
        const Town& town = settings.own->town();
        TownDraft draft(town, town.startingHoldings());
        for (std::size_t kid = 0; kid < draft.kids.size(); ++kid) {
            draft.kids[kid].preference = preferenceUnder(settings.mix, kid);
        }
        return std::make_shared<const Town>(draft.build());
    }
    return std::make_shared<const Town>(generateMixedTown(
        settings.kids, settings.houseCount(), seedRange.check(settings.seed), settings.mix,
        settings.scriptSource ? settings.scriptSource->scripts() : std::span<const Preference>()));
}

} // namespace

const std::vector<Preference>& TownSettings::preferences() const {
    if (own) {
        return own->town().preferences();
    }
    return scriptSource ? scriptSource->preferences() : builtInPreferences();
}

TownSettings TownSettings::withOwnTown(const std::shared_ptr<const Verdicts>& town) const {
    return {
        town->town().kidCount(), town->town().houseCount(), rounds, seed, {}, nullptr, town, file};
}

Shares parseMix(const QString& text, std::span<const Preference> preferences) {
    Shares shares;
    for (const QString& part : text.split(',')) {
        const std::string share = part.trimmed().toStdString();
        const std::size_t sign = share.rfind('=');
        if (sign == std::string::npos) {
            throw InputError("A share is a preference and a percentage, as in apples=50, not " +
                             inQuotes(share) + ". Put commas between several.");
        }
        const std::size_t digits = share.size() - sign - (share.ends_with('%') ? 2 : 1);
        shares.push_back({findPreference(preferences, share.substr(0, sign)),
                          mixRange.parse(share.substr(sign + 1, digits))});
    }
    checkShares(shares, preferences);
    return shares;
}

Shares parseOptionalMix(const QString& text, std::span<const Preference> preferences) {
    return hasNoWords(text) ? Shares() : parseMix(text, preferences);
}

QString mixText(const TownSettings& settings) {
    QStringList shares;
    for (const auto [preference, percent] : settings.mix) {
        shares << qString(settings.preferences().at(preference).name) + '=' +
                      QString::number(percent);
    }
    return shares.join(',');
}

Simulation TownFactory::setUp(const TownSettings& settings, const JobControl& control) {
    static const std::vector<Basket> generated = generatedBaskets();
    if (settings.own && settings.mix.empty()) {
        return setUpTown(settings);
    }
    const auto fromTable = [&](const Preference& script, std::span<const Basket> baskets) {
        return tableFor(script, baskets, settings.own ? settings.own->town().baskets() : generated,
                        control);
    };
    return {std::make_shared<const Verdicts>(dealTown(settings), fromTable), settings.seed};
}

VerdictTable TownFactory::tableFor(const Preference& script, std::span<const Basket> baskets,
                                   std::span<const Basket> all, const JobControl& control) {
    std::unique_lock guard(m_mutex);
    auto whole = m_tables.find(script.script);
    if (whole == m_tables.end()) {
        whole = m_tables.emplace(script.script, runScript(script, all, control)).first;
    }
    guard.unlock();

    std::vector<std::size_t> places;
    for (const Basket& basket : baskets) {
        places.push_back(static_cast<std::size_t>(std::ranges::find(all, basket) - all.begin()));
    }
    VerdictTable table;
    for (const std::size_t held : places) {
        for (const std::size_t offered : places) {
            table.push_back(whole->second.at(held * all.size() + offered));
        }
    }
    return table;
}

Simulation setUpTown(const TownSettings& settings, const JobControl& control) {
    return settings.own && settings.mix.empty()
               ? Simulation(settings.own, seedRange.check(settings.seed))
               : setUpTown(dealTown(settings), settings.seed, control);
}

Simulation setUpTown(std::shared_ptr<const Town> town, Seed seed, const JobControl& control) {
    const auto inChild = [&](const Preference& preference, std::span<const Basket> baskets) {
        return runScript(preference, baskets, control);
    };
    return {std::make_shared<const Verdicts>(std::move(town), inChild), seedRange.check(seed)};
}

TownSettings withScriptsOf(const QString& path, TownSettings settings, const JobControl& control) {
    settings.scriptSource = readTownFile(path, {}, heartbeatOf(control)).town;
    settings.file = QFileInfo(path).absoluteFilePath();
    if (settings.scriptSource->scripts().empty()) {
        throw inputError(inQuotes(QFileInfo(path).fileName()) +
                         " holds no scripts. Keep one in a town under Edit, and save that town.");
    }
    return settings;
}

TownSettings withTownOf(const QString& path, TownSettings settings, bool keepSeed,
                        const JobControl& control) {
    const TownFile file = readTownFile(path, {}, heartbeatOf(control));
    settings.seed = keepSeed ? settings.seed : file.seed.value_or(settings.seed);
    settings.file = QFileInfo(path).absoluteFilePath();
    return settings.withOwnTown(setUpTown(file.town, settings.seed, control).verdicts());
}

TownSummary playAndSummarise(Simulation simulation, std::uint64_t rounds,
                             const JobControl& control) {
    SettlingWatch settling(simulation);
    settling.playTo(simulation, roundsRange.check(rounds), heartbeatOf(control));
    return summarise(simulation, settling);
}

QString settlingText(const TownSummary& summary) {
    if (!summary.isExact) {
        return QObject::tr(
                   "Whether it settles was not worked out, as there are over %1 different baskets")
            .arg(countText(maxTabledBaskets));
    }
    if (!summary.settledRound) {
        return QObject::tr("Not settled after %1").arg(countText(summary.counts.rounds, "round"));
    }
    return *summary.settledRound == 0
               ? QObject::tr("Settled from the start")
               : QObject::tr("Settled in round %1").arg(countText(*summary.settledRound));
}

std::unique_ptr<TownJob> startTownRun(Simulation start, TownMoment end,
                                      std::shared_ptr<OutputFile> history) {
    constexpr std::uint64_t kidRoundsPerChunk = 1'000'000;
    // One thread, because each round begins where the last one ended.
    const Runner::Plan plan{.items = roundsRange.check(end.round),
                            .largestChunk = kidRoundsPerChunk /
                                            std::max<std::size_t>(1, start.town().kidCount())};
    const auto run = std::make_shared<RunningTown>(std::move(start), end, std::move(history));
    auto play = [run](Chunk chunk, const JobControl& control) {
        run->playTo(chunk.end(), heartbeatOf(control));
        return [reached = run->result()](TownResult& result) { result = reached; };
    };
    return std::make_unique<TownJob>(plan, run->result(), [play] { return play; });
}

QStringList mixFlags(const TownSettings& settings) {
    if ((settings.scriptSource || settings.own) && settings.file.isEmpty()) {
        throw InputError("The command needs this town in a file. Save the town first.");
    }
    QStringList flags;
    if (settings.scriptSource) {
        flags << "--preferences" << settings.file;
    }
    if (!settings.mix.empty()) {
        flags << "--mix" << mixText(settings);
    }
    return flags;
}

QString commandFor(const TownSettings& settings) {
    CommandText line("halloween");
    if (settings.own) {
        line.add(settings.file);
    } else {
        line.add("--kids", settings.kids).add("--houses", settings.houseCount());
    }
    return line.addAll(mixFlags(settings))
        .add("--rounds", settings.rounds)
        .add("--seed", settings.seed)
        .toString();
}

} // namespace playbench
