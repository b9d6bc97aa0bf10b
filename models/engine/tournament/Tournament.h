#pragma once

#include "models/engine/jobs/Job.h"
#include "models/engine/nim/players/Contestant.h"
#include "models/engine/tournament/PairGames.h"

#include <QStringList>

#include <set>

namespace playbench {

inline constexpr Range entrantsRange{"The number of players", 1, 1000};
inline constexpr Range pairingGamesRange{"The number of games for each pair", 1, 1'000'000'000};

/// The settings of a league, in which every pair of players plays many games of Nim.
struct TournamentSettings {
    std::uint64_t piles = 5;
    std::uint64_t maxSize = 9;
    /// The number of games for each pair. It is rounded up to even, because each tower is played
    /// twice.
    std::uint64_t games = 1000;
    Seed seed = 0;
    std::uint64_t threads = allCores();
    PlayerOptions programs = {};

    /// True if the tournament is shown to an audience. Its games can then be replayed, and a player
    /// that cannot start is left out instead of ending the run.
    bool isForAudience = false;
};

/// The results of a league so far. An entry is one entered player, identified by its index.
struct TournamentResult {
    /// One row of the league table.
    struct Standing {
        std::size_t player; ///< the index of the entry
        std::size_t rank;   ///< counts from 1; tied players share a rank
        bool tied;
        std::uint64_t wins;
        std::uint64_t games;

        /// Returns the player's win rate, from 0 to 1.
        double share() const {
            return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games);
        }
    };

    /// One entry's totals over all of its games.
    struct MoveStats {
        std::uint64_t moves = 0; ///< legal moves only
        std::uint64_t blunders = 0;
        std::uint64_t forfeits = 0;
    };

    /// The unique name of each entry that is ready so far, or nullopt for one that is left out.
    std::vector<std::optional<QString>> names;

    /// wins[a][b] is how often entry a beat entry b. It is 0 until they have met.
    std::vector<std::vector<std::uint64_t>> wins;

    /// The players that failed so badly that they are no longer asked, and forfeit all later games.
    std::set<std::size_t> givenUp = {};

    std::map<std::size_t, NotPlaying> notPlaying = {}; ///< by entry
    std::vector<MoveStats> moveStats = {};

    /// The positions that the league plays on. startTournament always sets it.
    std::optional<Deal> deal = std::nullopt;

    /// Returns the player of an entry that took part, with an empty record of behaviour. The
    /// tournament must have finished.
    std::function<Contestant(std::size_t)> contestant = {};

    /// Returns the games that two entries played, up to the first few thousand. The tournament must
    /// have finished, with isForAudience set.
    std::function<PairGames(std::size_t, std::size_t, const JobControl&)> gamesOf = {};

    /// Returns whether the entry forfeited games and never made a legal move.
    bool neverMoved(std::size_t entry) const {
        return moveStats.at(entry).moves == 0 && moveStats.at(entry).forfeits > 0;
    }

    /// Returns the league table, best player first.
    std::vector<Standing> standings() const;

    /// Returns how many pairs have not played yet.
    std::uint64_t pairsLeft() const;

    /// Returns a sentence that lists the players left out, and one that lists those given up, if
    /// there are any.
    QStringList remarks() const;
};

/// Starts a round-robin league in the background. Every pair plays the same towers, each from both
/// sides. Throws InputError.
std::unique_ptr<Job<TournamentResult>> startTournament(const std::vector<Entry>& entries,
                                                       const TournamentSettings& settings);

} // namespace playbench
