#pragma once

#include "models/engine/tournament/Tournament.h"

namespace playbench {

/// The result of a knockout between the best players of a league, on harder positions.
struct Playoff {
    /// One place in the bracket. Entries that are equally strong share a seat, and the first plays
    /// for all.
    using Seat = std::vector<std::size_t>;

    enum class Round { QuarterFinal, SemiFinal, ThirdPlace, Final };

    /// One pairing of the bracket, decided over many games.
    struct Match {
        Round round;
        std::array<Seat, 2> seats; ///< the second is empty for a bye
        std::shared_ptr<const PairGames> games = nullptr;

        /// The winning side, or nullopt if the seats are level, in which case both go on as one
        /// seat.
        std::optional<Side> winner = Side::Left;

        /// True if the games were too close to call, and the winner did clearly better in the
        /// league.
        bool isDecidedByLeague = false;

        bool isBye() const { return games == nullptr; }
        std::array<std::uint64_t, 2> wins() const { return winsIn(*games, games->size()); }
        Seat winners() const;
        Seat losers() const { return winner ? seats.at(indexOf(otherSide(*winner))) : Seat(); }
    };

    std::uint64_t piles = 0;
    std::uint64_t maxSize = 0;
    std::vector<Match> matches = {}; ///< in the order of play, and in a round from top to bottom
    std::vector<Seat> podium = {};   ///< up to three steps, best first

    /// Returns the place of a step of the podium, counting from 1. After two joint champions comes
    /// place 3.
    std::size_t placeOf(std::size_t step) const;
};

/// Returns the round's name, such as "Semi-final".
QString roundText(Playoff::Round round);

/// Reads the number of seats, which is 4 or 8. Throws InputError.
std::size_t parsePlayoffSize(const QString& text);

/// Plays a playoff between the best of a finished league. An entry that was given up in the league
/// does not qualify. Throws StartError and Stopped.
Playoff playPlayoff(const TournamentResult& league, const TournamentSettings& settings,
                    std::size_t seats, const JobControl& control);

} // namespace playbench
