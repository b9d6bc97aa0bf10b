#include "models/tournament/TournamentSchedule.h"

#include <numeric>

namespace playbench {

std::vector<TournamentStep> planEvening(std::size_t entrants, std::size_t rounds,
                                        const Playoff& playoff, std::chrono::milliseconds length) {
    using namespace std::chrono_literals;
    using Part = TournamentStep::Part;
    constexpr auto shortestRound = 5s;
    constexpr auto longestIntroduction = 15s;

    std::vector<TournamentStep> steps;
    for (std::size_t first = 0; first == 0 || first < entrants;
         first += TournamentStep::maxEntrants) {
        steps.push_back({Part::Entrants, first, first + TournamentStep::maxEntrants});
    }
    const auto introduction =
        std::min<std::chrono::milliseconds>(length / 20 / std::ssize(steps), longestIntroduction);
    const auto left = length - introduction * std::ssize(steps);

    // The rest of the time is shared out by these weights.
    std::vector<std::int64_t> weights(steps.size());
    const auto parts =
        std::min<std::size_t>(rounds, std::max<std::int64_t>(1, left * 3 / 5 / shortestRound));
    const auto matches = std::ranges::count(playoff.matches, false, &Playoff::Match::isBye);
    for (std::size_t part = 0; part < parts; ++part) {
        steps.push_back({Part::League, rounds * part / parts, rounds * (part + 1) / parts});
        weights.push_back(3 * (matches + 1));
    }
    for (std::size_t match = 0; match < playoff.matches.size(); ++match) {
        if (!playoff.matches[match].isBye()) {
            steps.push_back({Part::Playoff, match, match + 1});
            weights.push_back(std::max<std::int64_t>(1, parts) *
                              (playoff.matches[match].round == Playoff::Round::Final ? 4 : 2));
        }
    }
    const std::int64_t total = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
    for (std::size_t step = 0; step < steps.size(); ++step) {
        steps[step].time = weights[step] == 0 ? introduction : left * weights[step] / total;
    }
    steps.push_back({Part::Podium});
    return steps;
}

} // namespace playbench
