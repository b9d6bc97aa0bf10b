#include "models/runs/Gauntlet.h"

#include "models/runs/Wording.h"
#include "rules/nim/Referee.h"

namespace playbench {
namespace {

/// Two built-in players, and the towers that they will meet.
struct BuiltInMatch {
    BuiltInPlayer left;
    BuiltInPlayer right;
    PositionBuilder builder;
    Seed seed;

    explicit BuiltInMatch(const GauntletSettings& settings)
        : left(parseBuiltInPlayer(settings.players[0])),
          right(parseBuiltInPlayer(settings.players[1])), builder(settings.piles, settings.maxSize),
          seed(seedRange.check(settings.seed)) {}

    /// The players' types are picked here, once for a chunk, so that each move is inlined.
    template <typename Use>
    auto withReferee(Use use) const {
        return std::visit([&](auto a, auto b) { return use(Referee(a, b, builder, seed)); }, left,
                          right);
    }

    std::optional<GameRecord> record(std::uint64_t number, const Control& control) const {
        return withReferee([&](auto referee) {
            return referee.record(number, [&] { return control.carryOn(); });
        });
    }

    /// The chunk's first game is written down, so that a page always has one to show.
    GauntletJob::Merge play(Chunk chunk, const Control& control) const {
        const auto first =
            std::make_shared<const GameRecord>(record(chunk.first, control).value_or(GameRecord{}));
        Tally tally = withReferee([&](auto referee) {
            return referee.gauntlet(chunk.first + 1, chunk.count - 1,
                                    [&] { return control.carryOn(); });
        });
        tally.add(first->winner, first->ending);
        return [tally, first](GauntletResult& result) {
            result.add(tally);
            result.recentGame = first;
        };
    }
};

} // namespace

std::optional<int> GauntletResult::points() const {
    return earnsPoints ? std::optional(pointsFor(tally.winRate())) : std::nullopt;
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
    const BuiltInMatch match(settings);
    GauntletResult result;
    result.names = {toText(match.left), toText(match.right)};
    result.earnsPoints = std::holds_alternative<RandomPlayer>(match.right);
    return result;
}

std::unique_ptr<GauntletJob> startGauntlet(const GauntletSettings& settings,
                                           std::uint64_t allowed) {
    constexpr std::uint64_t pilesPerChunk = 500'000; // a few milliseconds of play
    const BuiltInMatch match(settings);
    const Runner::Plan plan{.items = gamesRange.check(settings.games),
                            .largestChunk = pilesPerChunk / settings.piles,
                            .threads = static_cast<unsigned>(threadsRange.check(settings.threads)),
                            .allowed = allowed};
    return std::make_unique<GauntletJob>(plan, emptyResult(settings), [match] {
        return std::bind_front(&BuiltInMatch::play, match);
    });
}

GameFinder replayer(const GauntletSettings& settings) {
    return std::bind_front(&BuiltInMatch::record, BuiltInMatch(settings));
}

} // namespace playbench
