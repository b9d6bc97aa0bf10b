#include "models/engine/nim/Gauntlet.h"

#include "models/engine/nim/GameArchive.h"
#include "models/engine/nim/GamesInFlight.h"
#include "models/engine/text/Wording.h"
#include "rules/nim/Odds.h"
#include "rules/nim/Referee.h"

namespace playbench {
namespace {

Deal dealOf(const GauntletSettings& settings) {
    return {PositionBuilder(settings.piles, settings.maxSize), seedRange.check(settings.seed)};
}

/// Two built-in players, in a loop with nothing between them and the referee.
struct BuiltInMatch {
    BuiltInPlayer left;
    BuiltInPlayer right;
    Deal deal;
    Spectators spectators;

    /// The players' types are picked here, once for a chunk, so that each move is inlined.
    template <typename Use>
    auto withReferee(Use use) const {
        return std::visit(
            [&](auto a, auto b) { return use(Referee(a, b, deal.builder, deal.seed)); }, left,
            right);
    }

    /// Their games are not stored: the seed plays them again.
    std::optional<GameRecord> record(std::uint64_t number, const JobControl& control) const {
        return withReferee([&](auto referee) {
            return referee.record(number, [&] { return control.shouldContinue(); });
        });
    }

    /// For spectators the chunk's first game is written down, so that there is always one to show.
    GauntletJob::Merge operator()(Chunk chunk, const JobControl& control) const {
        std::shared_ptr<const GameRecord> first;
        if (spectators == Spectators::Live) {
            first = std::make_shared<const GameRecord>(
                record(chunk.first, control).value_or(GameRecord{}));
            chunk = {chunk.first + 1, chunk.count - 1};
        }
        Tally tally = withReferee([&](auto referee) {
            return referee.gauntlet(chunk.first, chunk.count,
                                    [&control] { return control.shouldContinue(); });
        });
        if (first) {
            tally.add(first->winner, first->ending);
        }
        return [tally, first](GauntletResult& result) {
            result.add(tally);
            result.recentGame = first;
        };
    }
};

/// A match with an outside player. Each thread has a copy, and so processes of its own.
struct OutsideMatch {
    std::array<SharedContestant, 2> entrants;
    Deal deal;
    std::shared_ptr<GameArchive> archive = std::make_shared<GameArchive>();
    std::array<std::shared_ptr<MoveSource>, 2> moveSources = {};

    GauntletJob::Merge operator()(Chunk chunk, const JobControl& control) {
        const std::array contestants{&entrants[0].ready(control), &entrants[1].ready(control)};
        if (!moveSources[0]) {
            moveSources = {contestants[0]->moveSource(Side::Left),
                           contestants[1]->moveSource(Side::Right)};
        }
        const auto played = std::make_shared<const PlayedGames>(playInFlight(
            deal, chunk, {moveSources[0].get(), moveSources[1].get()}, Recording::On, control));
        // The entrants keep the contestants alive, if this thread has left by the time of the
        // merge.
        return [played, contestants, owners = entrants, archive = archive](GauntletResult& result) {
            result.add(played->tally);
            result.recentGame = std::make_shared<const GameRecord>(played->records.front());
            for (const GameRecord& record : played->records) {
                archive->offer(record);
            }
            for (const std::size_t side : {0, 1}) {
                result.names.at(side) = contestants.at(side)->name();
                result.forfeits.at(side).append(played->forfeits.at(side));
                result.forfeits.at(side).behaviour = contestants.at(side)->behaviour();
            }
        };
    }
};

/// Only where it is quick enough to do on every change of a setting.
std::optional<double> quickOdds(const std::optional<BuiltInPlayer>& left,
                                const std::optional<BuiltInPlayer>& right,
                                const PositionBuilder& builder) {
    const auto maxSize = static_cast<std::uint64_t>(builder.maxSize());
    if (!left || !right || maxSize + builder.piles() > 200'000 ||
        maxSize * builder.piles() > oddsWorkRange.most) {
        return std::nullopt;
    }
    return exactWinRate(*left, *right, builder);
}

} // namespace

std::optional<int> GauntletResult::points() const {
    return earnsPoints ? std::optional(pointsFor(tally.winRate())) : std::nullopt;
}

QStringList GauntletResult::forfeitReport(std::size_t casesPerReason) const {
    QStringList lines;
    for (const Side side : {Side::Left, Side::Right}) {
        if (const QStringList report = forfeits.at(indexOf(side)).report(casesPerReason);
            !report.isEmpty()) {
            lines << "" << sideText(side) + ", " + qString(names.at(indexOf(side))) + ":" << report;
        }
    }
    return lines;
}

void GauntletResult::add(const Tally& games) {
    tally += games;
    // The last point always shows the present. It stays once it is 2% beyond the one before.
    if (trace.size() >= 2 && trace.back().games * 50 < trace[trace.size() - 2].games * 51) {
        trace.pop_back();
    }
    trace.push_back({tally.games(), tally.wins(Side::Left)});
}

GauntletResult emptyResult(const GauntletSettings& settings) {
    const PlayerSpec left(settings.players[0]);
    const PlayerSpec right(settings.players[1]);
    left.checkPiles(settings.piles);
    right.checkPiles(settings.piles);
    const PositionBuilder builder = dealOf(settings).builder;

    GauntletResult result;
    result.names = {left.name, right.name};
    result.earnsPoints = right.builtIn && std::holds_alternative<RandomPlayer>(*right.builtIn);
    result.exactRate = quickOdds(left.builtIn, right.builtIn, builder);
    result.bestRate = quickOdds(TowerNimPlayer{}, right.builtIn, builder);
    return result;
}

std::unique_ptr<GauntletJob> startGauntlet(const GauntletSettings& settings,
                                           Spectators spectators) {
    GauntletResult start = emptyResult(settings);
    const std::array entrants{SharedContestant(settings.players[0], settings.programs),
                              SharedContestant(settings.players[1], settings.programs)};
    Runner::Plan plan{.items = gamesRange.check(settings.games),
                      .threads = static_cast<unsigned>(threadsRange.check(settings.threads)),
                      .allowed = spectators == Spectators::Live ? 0 : unlimited};

    if (entrants[0].spec().builtIn && entrants[1].spec().builtIn) {
        constexpr std::uint64_t pilesPerChunk = 500'000; // a few milliseconds of play
        constexpr std::uint64_t tallGamesPerChunk = 16;  // which share the memory of one tower
        const BuiltInMatch match{*entrants[0].spec().builtIn, *entrants[1].spec().builtIn,
                                 dealOf(settings), spectators};
        plan.largestChunk = std::max(tallGamesPerChunk, pilesPerChunk / settings.piles);
        start.findGame = std::bind_front(&BuiltInMatch::record, match);
        return std::make_unique<GauntletJob>(plan, start, [match] { return match; });
    }

    OutsideMatch match{entrants, dealOf(settings)};
    plan.largestChunk = gamesInFlight(match.deal.builder);
    plan.threads =
        std::min(plan.threads, allCores()); // more would only make players miss deadlines
    start.findGame = [archive = match.archive](std::uint64_t number, const JobControl&) {
        return archive->find(number);
    };
    return std::make_unique<GauntletJob>(plan, start, [match] { return match; });
}

} // namespace playbench
