#pragma once

#include "rules/cards/Forneymon.h"
#include "rules/random/Random.h"

#include <QDateTime>
#include <QString>

#include <algorithm>
#include <vector>

/// The scores and saved games that GameStore keeps between runs.
namespace playbench {

/// The result of one game of Balloons.
struct BalloonScore {
    QDateTime finished;
    int score = 0;
    int presses = 0; ///< mouse presses, whether or not they popped a balloon

    bool beats(const BalloonScore& other) const { return score > other.score; }
    friend bool operator==(const BalloonScore&, const BalloonScore&) = default;
};

/// The result of one game of Memory that was played alone.
struct MemoryScore {
    QDateTime finished;
    int pairs = 0;
    int turns = 0;
    int turnsOnSeenCards = 0; ///< turns that found no pair and flipped a card shown before
    Seed seed = 0;

    bool beats(const MemoryScore& other) const { return turns < other.turns; }
    friend bool operator==(const MemoryScore&, const MemoryScore&) = default;
};

/// A saved game of Memory. The cards are listed, so the game stays the same even if a later release
/// deals other cards from its seed.
struct UnfinishedGame {
    QString players; ///< who plays: "alone", "two-people", or the computer's skill level
    Seed seed = 0;
    std::vector<Forneymon> cards;
    std::vector<std::size_t> flips; ///< the index of each card turned over, in order

    friend bool operator==(const UnfinishedGame&, const UnfinishedGame&) = default;
};

/// Returns the ten best scores, best first. Of two equal scores, the earlier one stays ahead.
template <typename Score>
std::vector<Score> tenBest(std::vector<Score> scores) {
    std::ranges::stable_sort(scores, &Score::beats);
    scores.resize(std::min<std::size_t>(scores.size(), 10));
    return scores;
}

/// Returns the Balloons scores as CSV, with a header row.
std::string scoresCsv(const std::vector<BalloonScore>& scores);

/// Returns the Memory scores as CSV, with a header row.
std::string scoresCsv(const std::vector<MemoryScore>& scores);

} // namespace playbench
