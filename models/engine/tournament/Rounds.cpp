#include "models/engine/tournament/Rounds.h"

#include <ranges>

namespace playbench {

/// Uses the circle method: each player meets the one opposite, and then all but the first move one
/// place round.
std::vector<LeagueRound> roundsOf(const TournamentResult& league) {
    std::vector<std::optional<std::size_t>> circle;
    for (std::size_t entry = 0; entry < league.names.size(); ++entry) {
        if (league.names[entry]) {
            circle.emplace_back(entry);
        }
    }
    if (circle.size() < 2) {
        return {};
    }
    circle.resize(circle.size() + circle.size() % 2);
    std::vector<LeagueRound> rounds(circle.size() - 1);
    for (LeagueRound& round : rounds) {
        std::rotate(circle.begin() + 1, circle.end() - 1, circle.end());
        for (std::size_t place = 0; place < circle.size() / 2; ++place) {
            if (const auto opposite = circle[circle.size() - 1 - place];
                opposite && circle[place]) {
                round.push_back({*circle[place], *opposite});
            }
        }
    }
    return rounds;
}

TournamentResult leagueAfter(const TournamentResult& league, std::span<const LeagueRound> rounds) {
    TournamentResult soFar = league;
    std::ranges::fill(soFar.wins, std::vector<std::uint64_t>(league.wins.size()));
    for (const auto [a, b] : rounds | std::views::join) {
        soFar.wins[a][b] = league.wins[a][b];
        soFar.wins[b][a] = league.wins[b][a];
    }
    return soFar;
}

std::optional<Pairing> closestPairing(const TournamentResult& league,
                                      std::span<const LeagueRound> rounds) {
    std::optional<Pairing> closest;
    std::uint64_t smallest = unlimited;
    for (const auto [a, b] : rounds | std::views::join) {
        const auto [fewer, more] = std::minmax(league.wins[a][b], league.wins[b][a]);
        const std::uint64_t gap = more > fewer ? more - fewer : unlimited - 1;
        if (gap < smallest && !league.neverMoved(a) && !league.neverMoved(b)) {
            smallest = gap;
            closest = {a, b};
        }
    }
    return closest;
}

} // namespace playbench
