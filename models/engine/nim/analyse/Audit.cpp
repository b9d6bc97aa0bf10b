#include "models/engine/nim/analyse/Audit.h"

#include "models/engine/nim/gauntlet/GamesInFlight.h"
#include "models/engine/nim/players/Bans.h"
#include "models/engine/text/Wording.h"
#include "rules/nim/Census.h"
#include "rules/nim/Odds.h"
#include "rules/text/Text.h"

#include <numeric>
#include <ranges>
#include <unordered_set>

namespace playbench {
namespace {

/// An audit stops after this many stack overflows. Each takes Java some milliseconds, so asking
/// about every tower could take hours.
constexpr std::uint64_t mostStackOverflows = 200;

/// An audit stops once the player has forfeited on this many towers without one legal move.
constexpr std::uint64_t mostForfeitsWithoutAMove = 100'000;

bool isStackOverflow(const std::shared_ptr<const Fault>& fault) {
    return fault && fault->reason == Ending::Exception &&
           fault->answer.find("java.lang.StackOverflowError") != std::string::npos;
}

/// Returns a sort key that puts smaller towers first.
auto sizeOrder(const Position& tower) {
    std::vector<Sticks> piles = pilesTopFirst(tower.view());
    const auto sticks = std::accumulate(piles.begin(), piles.end(), std::int64_t{0});
    return std::tuple(sticks, piles.size(), std::move(piles));
}

BlunderKind blunderKindOf(const Position& position, Sticks take) {
    using enum BlunderKind;
    const TowerView tower = position.view();
    if (!position.rules().isTower()) {
        if (take == tower.peek()) {
            return ShouldLeaveSome;
        }
        return position.bestTake() == tower.peek() ? ShouldTakeAll : LeftTheWrongNumber;
    }
    const ForcedRun under = forcedRun(tower.below(1));
    const bool isOdd = under.singles % 2 == 1;
    if (under.pileBelow > 0) {
        if (under.singles == 0) {
            return OnLargePile;
        }
        return isOdd ? OnOddSinglesAboveLargePile : OnEvenSinglesAboveLargePile;
    }
    if (under.singles == 0) {
        return Alone;
    }
    if (under.singles == 1) {
        return OnOneSingle;
    }
    return isOdd ? OnOddSingles : OnEvenSingles;
}

/// Adds one probe to the result, with any forfeit, blunder or inconsistency that it shows.
void judge(const Probe& probe, AuditResult& result) {
    const auto& [asLeft, asRight] = probe.answers;
    if (!wasAsked(asLeft) && !wasAsked(asRight)) {
        return;
    }
    ++result.towers;
    const auto isFault = [](const Answer& answer) { return answer.fault && wasAsked(answer); };
    if (const auto* faulty = std::ranges::find_if(probe.answers, isFault);
        faulty != probe.answers.end()) {
        result.illegal.add(probe.tower, asLeft.take, asRight.take);
        result.forfeits.add(faulty->fault);
        if (result.illegal.smallest->tower == probe.tower) {
            result.smallestForfeit = faulty->fault;
        }
    }
    const auto isBlunder = [&](const Answer& answer) {
        return !answer.fault && probe.tower.isBlunder(answer.take);
    };
    if (const auto* blunder = std::ranges::find_if(probe.answers, isBlunder);
        blunder != probe.answers.end()) {
        const Sticks best = probe.tower.bestTake();
        result.blunders.add(probe.tower, blunder->take, best);
        result.blundersByKind[blunderKindOf(probe.tower, blunder->take)].add(probe.tower,
                                                                             blunder->take, best);
    }
    if (probe.conflictingMoves) {
        result.inconsistencies.add(probe.tower, probe.conflictingMoves->first,
                                   probe.conflictingMoves->second);
    } else if (asLeft.take != asRight.take && wasAsked(asLeft) && wasAsked(asRight)) {
        result.sideDifferences.add(probe.tower, asLeft.take, asRight.take);
    }
}

/// Chooses the towers of one audit, and holds the state that lasts from one chunk to the next.
class AuditRun {
public:
    AuditRun(const PositionFactory& builder, std::optional<std::uint64_t> sample, Seed seed,
             AskTwiceUpTo askTwice, std::uint64_t overflowLimit = unlimited)
        : m_deal{builder, seed}, m_sample(sample),
          m_askTwiceUpTo(static_cast<std::uint64_t>(askTwice)), m_overflowLimit(overflowLimit),
          m_rates{RateFromMoves(builder), RateFromMoves(builder)} {
        if (!sample) {
            m_census.emplace(builder.sizes());
        }
    }

    std::uint64_t size() const { return m_sample ? *m_sample : m_census->size(); }
    std::uint64_t largestChunk() const { return gamesInFlight(m_deal.builder); }

    AuditResult emptyResult() const {
        AuditResult result;
        result.sampled = m_sample.has_value();
        result.game = &m_deal.builder.rules();
        return result;
    }

    /// Returns the perfect player's win rate against `random`, or 0 if computing it would take
    /// long.
    double bestRate(const JobControl& control) const {
        const auto maxSize = static_cast<std::uint64_t>(m_deal.builder.maxSize());
        return maxSize <= 1'000'000 && maxSize * m_deal.builder.piles() <= oddsWorkRange.most
                   ? exactWinRateOn(m_deal.builder, TowerNimPlayer{}, RandomPlayer{},
                                    heartbeatOf(control))
                   : 0;
    }

    struct Outcome {
        std::vector<Probe> probes;
        Tally games;
        Forfeits forfeitsInGames;
    };

    /// Asks the player about the towers of one chunk. Any thread may call this.
    Outcome ask(Chunk chunk, const Examiner& examiner, const Contestant& opponent,
                const JobControl& control) const {
        Outcome outcome;
        if (hasStoppedEarly()) {
            return outcome;
        }
        for (std::uint64_t number = chunk.first; number < chunk.end(); ++number) {
            Random random(m_deal.seed, Stream::AuditSample, number);
            if (Position tower = m_sample ? m_deal.builder.getPosition(random)
                                          : m_deal.builder.positionOf(m_census->tower(number));
                !tower.isEmpty()) {
                outcome.probes.push_back({std::move(tower)});
            }
        }
        const Random forBuiltIns(m_deal.seed, Stream::AuditSample, size() + chunk.first);
        examiner.examine(outcome.probes, size() <= m_askTwiceUpTo ? 1 : 16, forBuiltIns, control);
        if (m_sample) {
            const auto random = opponent.moveSource(Side::Right);
            const PlayedGames played = playInFlight(
                m_deal, chunk, {examiner.on(Side::Left), random.get()}, Recording::Off, control);
            outcome.games = played.tally;
            outcome.forfeitsInGames = played.forfeits.front();
        }
        return outcome;
    }

    /// Adds one chunk's outcome to `result`. Call this for each chunk in order.
    void merge(const Outcome& outcome, const Contestant& contestant, AuditResult& result) {
        if (hasStoppedEarly()) {
            return;
        }
        for (const Probe& probe : outcome.probes) {
            countOverflow(probe.answers[isStackOverflow(probe.answers[0].fault) ? 0 : 1].fault);
            if (!m_sample ||
                m_seen.insert(std::hash<std::string>{}(probe.tower.toString())).second) {
                judge(probe, result);
            }
            for (std::size_t side = 0; side < 2 && !m_sample; ++side) {
                m_rates.at(side).add(probe.tower.view(), probe.answers.at(side).take);
                if (result.moves) {
                    result.moves->at(side).push_back(probe.answers.at(side).take);
                }
            }
        }
        for (const Forfeits::Case& evidence : outcome.forfeitsInGames.cases()) {
            countOverflow(evidence.fault);
        }
        result.sampleGames += outcome.games;
        result.winRates =
            m_sample ? std::array{result.sampleGames.winRate(), result.sampleGames.winRate()}
                     : std::array{m_rates[0].rate(), m_rates[1].rate()};
        result.name = contestant.name();
        result.forfeits.behaviour = contestant.behaviour();
        m_hasOnlyForfeited = m_overflowLimit != unlimited &&
                             result.illegal.count == result.towers &&
                             result.towers >= mostForfeitsWithoutAMove;
        if (hasStoppedEarly()) {
            result.forfeits.behaviour.givenUp = true;
            result.forfeits.behaviour.hasOnlyForfeited = m_hasOnlyForfeited;
            result.forfeits.behaviour.stackOverflow =
                m_hasOnlyForfeited ? nullptr : m_firstOverflow;
        }
    }

private:
    /// Overflows are counted as chunks are merged, so threads cannot change where an audit stops.
    bool hasStoppedEarly() const { return m_overflows >= m_overflowLimit || m_hasOnlyForfeited; }

    void countOverflow(const std::shared_ptr<const Fault>& fault) {
        if (isStackOverflow(fault) && m_overflows++ == 0) {
            m_firstOverflow = fault;
        }
    }

    Deal m_deal;
    std::optional<std::uint64_t> m_sample;
    std::uint64_t m_askTwiceUpTo;
    std::uint64_t m_overflowLimit;
    std::atomic<std::uint64_t> m_overflows = 0;
    std::atomic<bool> m_hasOnlyForfeited = false;
    std::shared_ptr<const Fault> m_firstOverflow;
    std::optional<TowerCensus> m_census;
    std::array<RateFromMoves, 2> m_rates;
    std::unordered_set<std::size_t> m_seen;
};

} // namespace

void Findings::add(const Position& tower, Sticks one, Sticks other) {
    ++count;
    if (!smallest || sizeOrder(tower) < sizeOrder(smallest->tower)) {
        smallest = {tower, one, other};
    }
}

bool canAuditAll(std::uint64_t piles, std::uint64_t maxSize) {
    return countTowers({piles, maxSize}, mostAuditedTowers).has_value();
}

std::unique_ptr<AuditJob> startAudit(const AuditSettings& settings) {
    const SharedContestant entrant(settings.player, settings.programs);
    const PositionFactory builder(auditPilesRange.check(settings.piles), settings.maxSize,
                                  *settings.programs.game);
    builder.requireSolved("audit");
    if (settings.sample) {
        sampleRange.check(*settings.sample);
    } else if (!canAuditAll(settings.piles, settings.maxSize)) {
        throw InputError(
            counted(settings.piles, "pile") + " of up to " + counted(settings.maxSize, "stick") +
            " make more than " + withCommas(mostAuditedTowers) +
            " towers, too many to ask about. Audit a sample instead: --sample 100000.");
    }
    const auto audit =
        std::make_shared<AuditRun>(builder, settings.sample, seedRange.check(settings.seed),
                                   AskTwiceUpTo::ForMarks, mostStackOverflows);
    AuditResult start = audit->emptyResult();
    start.name = entrant.spec().name;

    const Runner::Plan plan{.items = audit->size(),
                            .largestChunk = audit->largestChunk(),
                            .threads =
                                std::min(static_cast<unsigned>(settings.threads), allCores())};
    return std::make_unique<AuditJob>(
        plan, start, [entrant, audit, opponent = SharedContestant("random", {})] {
            return [=, examiner = std::optional<Examiner>()](Chunk chunk,
                                                             const JobControl& control) mutable {
                const Contestant& contestant = entrant.ready(control);
                if (!examiner) {
                    examiner.emplace(contestant);
                }
                const bool isFirst = chunk.first == 0;
                const auto outcome = std::make_shared<AuditRun::Outcome>(
                    audit->ask(chunk, *examiner, opponent.ready(control), control));
                return [audit, outcome, contestant, isFirst,
                        best = isFirst ? audit->bestRate(control) : 0](AuditResult& result) {
                    result.bestRate = std::max(result.bestRate, best);
                    if (isFirst && contestant.javaBuild() != nullptr && result.game->isTower()) {
                        result.isJava = true;
                        result.bans = findPlayerBans(*contestant.javaBuild());
                    }
                    audit->merge(*outcome, contestant, result);
                };
            };
        });
}

std::optional<AuditResult> auditOnThisThread(const Examiner& examiner,
                                             const PositionFactory& builder, AskTwiceUpTo askTwice,
                                             std::chrono::seconds allowance,
                                             const JobControl& control) {
    const auto start = std::chrono::steady_clock::now();
    const Contestant& contestant = examiner.contestant();
    const auto timeLimit = contestant.behaviour().timeUsed + allowance;
    AuditRun audit(builder, std::nullopt, 0, askTwice);
    AuditResult result = audit.emptyResult();
    result.moves.emplace();
    for (Chunk chunk{0, 1}; chunk.count > 0;) {
        if (contestant.behaviour().timeUsed > timeLimit) {
            return std::nullopt;
        }
        audit.merge(audit.ask(chunk, examiner, contestant, control), contestant, result);
        chunk = {chunk.end(), std::min({nextBatchSize(chunk.end(), start), audit.largestChunk(),
                                        audit.size() - chunk.end()})};
    }
    return result;
}

} // namespace playbench
