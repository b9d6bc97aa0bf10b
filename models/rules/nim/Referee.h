#pragma once

#include "rules/nim/Players.h"
#include "rules/nim/Score.h"

#include <cstdint>
#include <utility>

namespace playbench {

/// Returns who starts a game of a gauntlet. Left starts the even-numbered games, counting from 0.
constexpr Side starterOf(std::uint64_t gameNumber) {
    return static_cast<Side>(gameNumber % 2);
}

/// Sets `game` up as game `number` of a seed, and returns the generator for its random moves.
/// The tower is drawn first, so every pair of players meets the same towers.
template <typename Piles, typename Builder = PositionBuilder>
Random deal(BasicGame<Piles>& game, const Builder& builder, Seed seed, std::uint64_t number,
            Side starter) {
    Random random(seed, Stream::NimGame, number);
    game.restart(builder, random, starter);
    return random;
}

/// Runs games between two players in this process. Given a PositionFactory in place of a
/// PositionBuilder, it referees that factory's game.
template <Player LeftPlayer, Player RightPlayer, typename Builder = PositionBuilder>
class Referee {
    using Piles = decltype(std::declval<Builder>().getPosition(std::declval<Random&>()));
    using Board = BasicGame<Piles>;
    using Record = BasicGameRecord<Piles>;
    static constexpr bool gamesAreShort = std::same_as<Piles, PackedQueue>;

public:
    Referee(LeftPlayer left, RightPlayer right, Builder builder, Seed seed)
        : m_left(std::move(left)), m_right(std::move(right)), m_builder(std::move(builder)),
          m_seed(seed) {}

    /// Plays one game, with a random starter, and returns the winner.
    Side call() {
        const std::uint64_t number = m_calls++;
        const bool leftStarts = Random(m_seed, Stream::NimStarter, number).heads();
        Board game;
        playOut(game, deal(game, m_builder, m_seed, number, leftStarts ? Side::Left : Side::Right),
                [](Sticks) { return true; });
        return game.winner();
    }

    /// Plays a gauntlet: `games` games between the two players, each on a fresh tower.
    Tally gauntlet(std::uint64_t games) {
        return gauntlet(0, gamesRange.check(games), [] { return true; });
    }

    /// Plays `count` games of a gauntlet from game `first`. `carryOn` is called after every move,
    /// or before each game if games are short. If it returns false, only the games finished so far
    /// are counted.
    template <std::predicate CarryOn>
    Tally gauntlet(std::uint64_t first, std::uint64_t count, CarryOn carryOn) {
        return gauntlet(first, count, carryOn, [](std::uint64_t, const Board&) {});
    }

    /// Plays part of a gauntlet while `carryOn` returns true, and calls `afterGame` with each
    /// finished game and its number. It is flattened, because a compiler that meets many pairs of
    /// players soon stops inlining.
    template <std::predicate CarryOn, std::invocable<std::uint64_t, const Board&> AfterGame>
    [[gnu::flatten]] Tally gauntlet(std::uint64_t first, std::uint64_t count, CarryOn carryOn,
                                    AfterGame afterGame) {
        Tally tally;
        Board game;
        const Random::Family generators(m_seed, Stream::NimGame);
        Random next = generators[first];
        for (std::uint64_t number = first; number < first + count; ++number) {
            // Set the game up as deal() does, but make each generator one game early, while the
            // processor has time to spare.
            Random random = std::exchange(next, generators[number + 1]);
            game.restart(m_builder, random, starterOf(number));
            if ((gamesAreShort && !carryOn()) ||
                !playOut(game, random, [&](Sticks) { return gamesAreShort || carryOn(); })) {
                break;
            }
            tally.add(game);
            afterGame(number, game);
        }
        return tally;
    }

    /// Plays game `number` of the gauntlet and returns its record, or nullopt if `carryOn` returns
    /// false.
    template <std::predicate CarryOn>
    std::optional<Record> record(std::uint64_t number, CarryOn carryOn) {
        Board game;
        const Random random = deal(game, m_builder, m_seed, number, starterOf(number));
        Record written;
        written.begin(number, game);
        const bool finished = playOut(game, random, [&](Sticks take) {
            written.add(take);
            return carryOn();
        });
        written.end(game);
        return finished ? std::optional(std::move(written)) : std::nullopt;
    }

private:
    /// Plays the game to its end. Returns false if `afterMove` stopped it early by returning false.
    template <typename AfterMove>
    bool playOut(Board& game, Random random, AfterMove afterMove) {
        // The two turns are written out, so that the processor need not predict whose move it is.
        const auto takeTurn = [&](auto& player, Side side) {
            if (game.isOver() || game.mover() != side) {
                return true;
            }
            const std::int64_t take = ask(player, game, random);
            game.play(take);
            return game.isForfeited() || afterMove(static_cast<Sticks>(take));
        };
        while (!game.isOver()) {
            if (!takeTurn(m_left, Side::Left) || !takeTurn(m_right, Side::Right)) {
                return false;
            }
        }
        return true;
    }

    /// Returns the player's move. A player that throws forfeits the game, and the returned 0 is
    /// then ignored.
    static std::int64_t ask(auto& player, Board& game, Random& random) {
        try {
            return player.getMove(turnOn(game.tower(), game.mover(), random));
        } catch (...) {
            game.forfeit(Ending::Exception);
            return 0;
        }
    }

    LeftPlayer m_left;
    RightPlayer m_right;
    Builder m_builder;
    Seed m_seed;
    std::uint64_t m_calls = 0;
};

} // namespace playbench
