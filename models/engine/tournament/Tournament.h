#pragma once

#include "models/engine/jobs/Job.h"
#include "models/engine/nim/players/Contestant.h"
#include "models/engine/tournament/PairGames.h"

#include <QStringList>

#include <set>

namespace playbench {

inline constexpr Range entrantsRange{"The number of players", 1, 1000};
inline constexpr Range pairingGamesRange{"The number of games for each pair", 1, 1'000'000'000};

struct TournamentSettings {
    std::uint64_t piles = 5;
    std::uint64_t maxSize = 9;
    /// For each pair; rounded up to even, as each tower is played twice.
    std::uint64_t games = 1000;
    Seed seed = 0;
    std::uint64_t threads = allCores();
    ProgramRules programs = {};

    /// For an audience. The games can then be replayed, and a player that cannot start is left out,
    /// where otherwise it would end the run.
    bool isShown = false;
};

struct TournamentResult {
    struct Standing {
        std::size_t player; ///< its place among the entries
        std::size_t rank;   ///< equal players share one
        bool tied;
        std::uint64_t wins;
        std::uint64_t games;

        double share() const {
            return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games);
        }
    };

    /// What one entry did in all of its games.
    struct Conduct {
        std::uint64_t moves = 0; ///< the legal ones
        std::uint64_t blunders = 0;
        std::uint64_t forfeits = 0;
    };

    /// By entry, as far as they are ready. Nothing for one that is left out. No two are the same.
    std::vector<std::optional<QString>> names;

    /// wins[a][b]: how often a beat b. Both are 0 until they have met.
    std::vector<std::vector<std::uint64_t>> wins;

    /// The entries that were given up, and so forfeit all their later games.
    std::set<std::size_t> givenUp = {};

    std::map<std::size_t, NotPlaying> notPlaying = {}; ///< by entry
    std::vector<Conduct> conduct = {};

    /// The positions that the league plays on. startTournament always sets it.
    std::optional<Deal> deal = std::nullopt;

    /// These two need a tournament that has finished. The first gives an entry that plays, with a
    /// clean record. The second gives the very games that two entries played, if it was shown: all
    /// of them, or of very many the first few thousand.
    std::function<Contestant(std::size_t)> contestant = {};
    std::function<PairGames(std::size_t, std::size_t, const JobControl&)> gamesOf = {};

    /// Whether it was entered, but only ever forfeited.
    bool neverMoved(std::size_t entry) const {
        return conduct.at(entry).moves == 0 && conduct.at(entry).forfeits > 0;
    }

    /// Best first.
    std::vector<Standing> standings() const;

    /// Those of the pairs that are to meet which have not yet.
    std::uint64_t pairsLeft() const;

    /// A sentence on those left out, and one on those given up, where there are any.
    QStringList remarks() const;
};

/// All against all. Every pair meets the same towers, each from both sides. Throws InputError.
std::unique_ptr<Job<TournamentResult>> startTournament(const std::vector<Entry>& entries,
                                                       const TournamentSettings& settings);

} // namespace playbench
