#include "models/engine/nim/gauntlet/GamesInFlight.h"

#include "rules/nim/Referee.h"

namespace playbench {
namespace {

/// The limit on recorded moves for all games of a chunk together, however long the games are.
constexpr std::size_t movesKeptPerChunk = 500'000;

struct Board {
    NimGame game;
    Random random{0};
    MoveCounts counts;
    std::shared_ptr<const Fault> fault;
};

/// Makes `absent` forfeit every game of the chunk, even one in which it would never have had to
/// move.
PlayedGames forfeitAll(Side absent, Chunk games, std::vector<ReviewedGame> records) {
    PlayedGames played{
        .tally = {}, .forfeits = {}, .moves = {}, .blunders = {}, .records = std::move(records)};
    played.tally.add(otherSide(absent), Ending::GivenUp, games.count);
    const auto fault = givenUpFault(absent);
    for (std::uint64_t game = games.first; game < games.end(); ++game) {
        played.forfeits.at(indexOf(absent)).add(fault, game);
    }
    for (NimRecord& record : played.records) {
        record.winner = otherSide(absent);
        record.ending = Ending::GivenUp;
    }
    return played;
}

} // namespace

PlayedGames playInFlight(const Deal& deal, Chunk games, std::array<MoveSource*, 2> players,
                         Recording recording, const JobControl& control) {
    PlayedGames played;
    std::vector<Board> boards(games.count);
    played.records.resize(recording == Recording::On ? games.count : 0);
    std::vector<std::size_t> live;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        const std::uint64_t number = games.first + i;
        boards[i].random =
            playbench::deal(boards[i].game, deal.builder, deal.seed, number, starterOf(number));
        if (recording == Recording::On) {
            played.records[i].begin(number, boards[i].game);
        }
        live.push_back(i);
    }

    for (const Side side : {Side::Left, Side::Right}) {
        if (players.at(indexOf(side))->isGivenUp()) {
            return forfeitAll(side, games, std::move(played.records));
        }
    }

    std::vector<std::size_t> asked;
    std::vector<Turn> turns;
    for (Side side = Side::Left; !live.empty(); side = otherSide(side)) {
        std::erase_if(live, [&](std::size_t i) { return boards[i].game.isOver(); });
        asked.clear();
        turns.clear();
        for (const std::size_t i : live) {
            if (boards[i].game.mover() == side) {
                asked.push_back(i);
                turns.push_back(turnOn(boards[i].game.tower(), side, boards[i].random));
            }
        }
        const std::vector<Answer> answers = players.at(indexOf(side))->answer(turns, control);
        for (std::size_t turn = 0; turn < asked.size(); ++turn) {
            Board& board = boards[asked[turn]];
            if (answers[turn].fault) {
                board.fault = answers[turn].fault;
                board.game.forfeit(board.fault->reason);
                continue;
            }
            board.counts.add(turns[turn], answers[turn].take);
            ++played.moves.at(indexOf(side));
            if (recording == Recording::On) {
                played.records[asked[turn]].add(answers[turn].take,
                                                movesKeptPerChunk / boards.size());
            }
            board.game.play(answers[turn].take);
        }
    }

    for (std::size_t i = 0; i < boards.size(); ++i) {
        const Board& board = boards[i];
        played.tally.add(board.game);
        played.blunders[0] += board.counts.blunders[0];
        played.blunders[1] += board.counts.blunders[1];
        if (board.fault) {
            played.forfeits.at(indexOf(board.game.mover())).add(board.fault, games.first + i);
        }
        if (recording == Recording::On) {
            played.records[i].end(board.game);
            played.records[i].counts = board.counts;
            played.records[i].remark = board.fault ? board.fault->answer : "";
        }
    }
    return played;
}

std::uint64_t gamesInFlight(const PositionFactory& builder) {
    return std::clamp<std::uint64_t>(100'000 / builder.piles(), 1, 4096);
}

} // namespace playbench
