#include "models/engine/nim/analyse/RateGrid.h"

#include "models/engine/nim/gauntlet/GamesInFlight.h"
#include "rules/nim/Census.h"
#include "rules/nim/Odds.h"

namespace playbench {
namespace {

/// Computes cells of a RateGrid. Each thread has a copy, and so its own player process.
struct GridWorker {
    SharedContestant entrant;
    Seed seed;
    const NimRules* game;
    SharedContestant opponent{"random", {}};
    std::shared_ptr<MoveSource> moveSource = nullptr;

    /// Returns the exact win rate from the player's move on every tower, or nullopt if the player
    /// gives different answers when asked again.
    std::optional<double> rateFromMoves(const PositionFactory& builder,
                                        const JobControl& control) const {
        const TowerCensus census(builder.sizes());
        std::vector<Position> towers;
        std::vector<Turn> turns;
        towers.reserve(census.size());
        turns.reserve(census.size());
        Random unused(seed);
        for (std::uint64_t number = 0; number < census.size(); ++number) {
            turns.push_back(turnOn(towers.emplace_back(builder.positionOf(census.tower(number))),
                                   Side::Left, unused));
        }
        const std::vector<Answer> answers = moveSource->answer(turns, control);
        const std::vector<Answer> again = moveSource->answer(turns, control);
        if (!std::ranges::equal(answers, again, {}, &Answer::take, &Answer::take)) {
            return std::nullopt;
        }
        RateFromMoves rate(builder);
        for (std::size_t i = 0; i < turns.size(); ++i) {
            rate.add(turns[i].tower, answers[i].take);
        }
        return rate.rate();
    }

    RateGrid::Cell measure(const PositionFactory& builder, const JobControl& control) {
        const double best =
            exactWinRateOn(builder, TowerNimPlayer{}, RandomPlayer{}, heartbeatOf(control));
        const Contestant& contestant = entrant.ready(control);
        if (contestant.builtIn()) {
            return {exactWinRateOn(builder, *contestant.builtIn(), RandomPlayer{},
                                   heartbeatOf(control)),
                    best, 0};
        }
        if (!moveSource) {
            moveSource = contestant.moveSource(Side::Left);
        }
        std::optional<double> exactRate;
        if (countTowers(builder.sizes(), RateGrid::gamesPerCell)) {
            exactRate = rateFromMoves(builder, control);
        }
        RateGrid::Cell cell{exactRate.value_or(0), best, 0};
        if (!exactRate) {
            const auto random = opponent.ready(control).moveSource(Side::Right);
            cell.games = RateGrid::gamesPerCell;
            cell.rate = playInFlight({builder, seed}, {0, cell.games},
                                     {moveSource.get(), random.get()}, Recording::Off, control)
                            .tally.winRate();
        }
        if (contestant.behaviour().givenUp) {
            throw std::runtime_error("The map stops here. " +
                                     contestant.behaviour().notes().front());
        }
        return cell;
    }

    Job<RateGrid>::Merge operator()(Chunk chunk, const JobControl& control) {
        const std::size_t columns = RateGrid::piles.size();
        const std::uint64_t piles = RateGrid::piles.at(chunk.first % columns);
        const std::uint64_t maxSize = RateGrid::sizes.at(chunk.first / columns);
        std::optional<RateGrid::Cell> cell;
        if (game->isTower() || countTowers({piles, maxSize}, RateGrid::mostSearched)) {
            cell = measure({piles, maxSize, *game}, control);
        }
        return [cell](RateGrid& grid) { grid.cells.push_back(cell); };
    }
};

} // namespace

std::unique_ptr<Job<RateGrid>> startRateGrid(const QString& player, const PlayerOptions& programs,
                                             Seed seed) {
    GridWorker worker{SharedContestant(player, programs), seed, programs.game};
    const Runner::Plan plan{.items = RateGrid::piles.size() * RateGrid::sizes.size(),
                            .threads = allCores()};
    return std::make_unique<Job<RateGrid>>(plan, RateGrid{{}, programs.game},
                                           [worker] { return worker; });
}

} // namespace playbench
