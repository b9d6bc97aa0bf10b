#include "models/engine/nim/gauntlet/Gauntlet.h"

#include "models/engine/nim/gauntlet/GamesInFlight.h"
#include "models/engine/text/Wording.h"
#include "rules/nim/Odds.h"
#include "rules/nim/Referee.h"

namespace playbench {
namespace {

Deal dealOf(const GauntletSettings& settings) {
    return {settings.positions(), seedRange.check(settings.seed)};
}

/// Collects what one chunk of games adds to GauntletResult::explanation and firstKinds.
struct ExplainedGames {
    Explanation explanation;
    std::vector<GameKind> firstKinds;

    void add(std::uint64_t number, Side winner, Ending ending, const MoveCounts& counts) {
        explanation.add(number, winner, ending, counts);
        if (number < firstGamesKept) [[unlikely]] {
            addKind(kindOf(Side::Left, winner, ending, counts));
        }
    }

    /// This is not inlined into the referee's loop, which is compiled once for each pair of
    /// players.
    [[gnu::noinline]] void addKind(GameKind kind) { firstKinds.push_back(kind); }

    void addTo(GauntletResult& result) const {
        result.explanation += explanation;
        result.firstKinds.insert(result.firstKinds.end(), firstKinds.begin(), firstKinds.end());
    }
};

/// Wraps any built-in player in one type, for uses where compiling each pair of players would gain
/// little.
struct AnyBuiltIn {
    BuiltInPlayer player;

    Sticks getMove(Turn turn) const { return playbench::getMove(player, turn); }
    std::string toString() const { return toText(player); }
};

/// Plays a gauntlet between two built-in players, which the referee calls directly.
struct BuiltInMatch {
    BuiltInPlayer left;
    BuiltInPlayer right;
    Deal deal;
    bool explain;
    Spectators spectators;
    std::optional<PackedQueueBuilder> packedBuilder = {};

    template <Player A, Player B>
    auto countingReferee(A a, B b, const auto& builder, MoveCounts& counts) const {
        return Referee(CountedPlayer<A>{a, &counts}, CountedPlayer<B>{b, &counts}, builder,
                       deal.seed);
    }

    /// Plays game `number` again from the seed, and returns its record. Built-in players' games are
    /// not stored.
    ReviewedGame replay(std::uint64_t number, const JobControl& control) const {
        MoveCounts counts;
        auto record = countingReferee(AnyBuiltIn{left}, AnyBuiltIn{right}, deal.builder, counts)
                          .record(number, [&] { return control.shouldContinue(); });
        if (!record) {
            throw Stopped();
        }
        return {std::move(*record), counts};
    }

    /// Calls `playOn` with a builder and the two players. Their types are picked here, once for a
    /// chunk, so that each move is inlined and Tower Nim is played on its PureStack.
    Tally withTypes(const auto& playOn) const {
        const auto inlined = [&](const auto& builder) {
            return std::visit([&](auto a, auto b) { return playOn(builder, a, b); }, left, right);
        };
        if (deal.builder.rules().isTower()) {
            return inlined(deal.builder.sizes());
        }
        return packedBuilder ? inlined(*packedBuilder)
                             : playOn(deal.builder, AnyBuiltIn{left}, AnyBuiltIn{right});
    }

    Tally play(Chunk chunk, const JobControl& control) const {
        return withTypes([&](const auto& builder, auto a, auto b) {
            return Referee(a, b, builder, deal.seed).gauntlet(chunk.first, chunk.count, [&control] {
                return control.shouldContinue();
            });
        });
    }

    Tally play(Chunk chunk, const JobControl& control, ExplainedGames& explained) const {
        return withTypes([&](const auto& builder, auto a, auto b) {
            MoveCounts counts;
            return countingReferee(a, b, builder, counts)
                .gauntlet(
                    chunk.first, chunk.count, [&control] { return control.shouldContinue(); },
                    [&](std::uint64_t number, const auto& game) {
                        explained.add(number, game.winner(), game.ending(),
                                      std::exchange(counts, {}));
                    });
        });
    }

    /// Plays one chunk. With spectators, its first game is recorded, so that there is always one to
    /// show.
    GauntletJob::Merge operator()(Chunk chunk, const JobControl& control) const {
        Tally tally;
        ExplainedGames explained;
        std::shared_ptr<const ReviewedGame> first;
        if (spectators == Spectators::Live) {
            first = std::make_shared<const ReviewedGame>(replay(chunk.first, control));
            tally.add(first->winner, first->ending);
            explained.add(first->number, first->winner, first->ending, first->counts);
            chunk = {chunk.first + 1, chunk.count - 1};
        }
        tally += explain ? play(chunk, control, explained) : play(chunk, control);
        return [tally, explained, first](GauntletResult& result) {
            result.add(tally);
            explained.addTo(result);
            result.recentGame = first;
        };
    }
};

/// Plays a gauntlet that has an outside player. Each thread has a copy, and so its own processes.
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
        // Capturing `owners` keeps the contestants alive, in case this thread ends before the
        // merge.
        return [played, contestants, owners = entrants, archive = archive](GauntletResult& result) {
            result.add(played->tally);
            result.recentGame = std::make_shared<const ReviewedGame>(played->records.front());
            ExplainedGames explained;
            for (const ReviewedGame& game : played->records) {
                explained.add(game.number, game.winner, game.ending, game.counts);
            }
            explained.addTo(result);
            for (const ReviewedGame& game : played->records) {
                archive->offer(game, game.number == result.explanation.shortestGivenAway(
                                                        otherSide(game.winner)));
            }
            for (const std::size_t side : {0, 1}) {
                result.names.at(side) = contestants.at(side)->name();
                result.forfeits.at(side).append(played->forfeits.at(side));
                result.forfeits.at(side).behaviour = contestants.at(side)->behaviour();
            }
        };
    }
};

/// Returns Left's exact win rate. Returns nullopt unless both players are built in and the
/// calculation is quick enough to run on every change of a setting.
std::optional<double> quickOdds(const std::optional<BuiltInPlayer>& left,
                                const std::optional<BuiltInPlayer>& right,
                                const PositionFactory& builder) {
    const auto maxSize = static_cast<std::uint64_t>(builder.maxSize());
    const bool isQuick =
        builder.rules().isTower()
            ? maxSize + builder.piles() <= 200'000 &&
                  maxSize * builder.piles() <= oddsWorkRange.most
            : builder.isSolved() && builder.search()->size() * maxSize <= 1'000'000;
    return left && right && isQuick ? std::optional(exactWinRateOn(builder, *left, *right))
                                    : std::nullopt;
}

std::array<SharedContestant, 2> contestantsOf(const GauntletSettings& settings) {
    return {{{settings.players[0], settings.programs}, {settings.players[1], settings.programs}}};
}

} // namespace

std::optional<int> GauntletResult::points() const {
    return earnsPoints ? std::optional(pointsFor(tally.winRate())) : std::nullopt;
}

QStringList GauntletResult::forfeitReport(std::size_t casesPerReason,
                                          std::uint64_t firstGame) const {
    QStringList lines;
    for (const Side side : {Side::Left, Side::Right}) {
        if (const QStringList report = forfeits.at(indexOf(side)).report(casesPerReason, firstGame);
            !report.isEmpty()) {
            lines << "" << sideText(side) + ", " + names.at(indexOf(side)) + ":" << report;
        }
    }
    return lines;
}

void GauntletResult::add(const Tally& games) {
    tally += games;
    // The last point is replaced by the current totals, until it has 2% more games than the one
    // before.
    if (trace.size() >= 2 && trace.back().games * 50 < trace[trace.size() - 2].games * 51) {
        trace.pop_back();
    }
    trace.push_back({tally.games(), tally.wins(Side::Left)});
}

GauntletResult emptyResult(const GauntletSettings& settings) {
    const std::array entrants = contestantsOf(settings);
    const PlayerSpec& left = entrants[0].spec();
    const PlayerSpec& right = entrants[1].spec();
    const PositionFactory builder = dealOf(settings).builder;
    left.checkCanPlay(builder);
    right.checkCanPlay(builder);
    if (settings.explain) {
        builder.requireSolved("--explain");
    }

    GauntletResult result;
    result.names = {left.name, right.name};
    result.builtIns = {left.builtIn, right.builtIn};
    result.isSolved = builder.isSolved();
    result.exactRate = quickOdds(left.builtIn, right.builtIn, builder);
    // Only Tower Nim has a best rate: elsewhere, a player that sets traps can beat perfect's rate.
    if (builder.rules().isTower()) {
        result.earnsPoints = right.builtIn && std::holds_alternative<RandomPlayer>(*right.builtIn);
        result.bestRate = quickOdds(TowerNimPlayer{}, right.builtIn, builder);
        if (const auto rate = quickOdds(left.builtIn, RandomPlayer{}, builder)) {
            result.exactPoints = pointsFor(*rate);
        }
    }
    return result;
}

GauntletResult resultOf(std::shared_ptr<const std::vector<ReviewedGame>> games) {
    GauntletResult result;
    ExplainedGames explained;
    for (const ReviewedGame& game : *games) {
        result.tally.add(game.winner, game.ending);
        result.isSolved = game.tower.isSolved();
        explained.add(game.number, game.winner, game.ending, game.counts);
    }
    explained.addTo(result);
    result.findGame = [games = std::move(games)](std::uint64_t number, SearchDirection,
                                                 const JobControl&) {
        return number < games->size() ? std::optional((*games)[number]) : std::nullopt;
    };
    return result;
}

std::unique_ptr<GauntletJob> startGauntlet(const GauntletSettings& settings,
                                           Spectators spectators) {
    GauntletResult start = emptyResult(settings);
    const std::array entrants = contestantsOf(settings);
    Runner::Plan plan{.items = gamesRange.check(settings.games),
                      .threads = static_cast<unsigned>(threadsRange.check(settings.threads)),
                      .allowed = spectators == Spectators::Live ? 0 : unlimited};

    if (entrants[0].spec().builtIn && entrants[1].spec().builtIn) {
        constexpr std::uint64_t pilesPerChunk = 500'000; // a few milliseconds of play
        constexpr std::uint64_t tallGamesPerChunk = 16;  // a chunk's games reuse one tower's memory
        BuiltInMatch match{*entrants[0].spec().builtIn, *entrants[1].spec().builtIn,
                           dealOf(settings), settings.explain || spectators == Spectators::Live,
                           spectators};
        if (PackedQueueBuilder::canBuild(match.deal.builder)) {
            match.packedBuilder.emplace(match.deal.builder);
        }
        plan.largestChunk = std::max(tallGamesPerChunk, pilesPerChunk / settings.piles);
        start.findGame = [match](std::uint64_t number, SearchDirection, const JobControl& control) {
            return match.replay(number, control);
        };
        return std::make_unique<GauntletJob>(plan, start, [match] { return match; });
    }

    OutsideMatch match{entrants, dealOf(settings)};
    plan.largestChunk = gamesInFlight(match.deal.builder);
    plan.threads =
        std::min(plan.threads, allCores()); // more would only make players miss deadlines
    start.findGame = [archive = match.archive](std::uint64_t number, SearchDirection direction,
                                               const JobControl&) {
        return archive->nearest(number, direction);
    };
    return std::make_unique<GauntletJob>(plan, start, [match] { return match; });
}

} // namespace playbench
