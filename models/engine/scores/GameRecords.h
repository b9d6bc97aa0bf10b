#pragma once

#include "rules/cards/Forneymon.h"
#include "rules/random/Random.h"

#include <QDateTime>
#include <QString>

#include <algorithm>
#include <vector>

/// What the games keep between runs.
namespace playbench {

struct BalloonScore {
    QDateTime finished;
    int score = 0;
    int presses = 0;

    bool beats(const BalloonScore& other) const { return score > other.score; }
    friend bool operator==(const BalloonScore&, const BalloonScore&) = default;
};

/// A game of memory that was played alone.
struct MemoryScore {
    QDateTime finished;
    int pairs = 0;
    int turns = 0;
    int turnsOnSeenCards = 0;
    Seed seed = 0;

    bool beats(const MemoryScore& other) const { return turns < other.turns; }
    friend bool operator==(const MemoryScore&, const MemoryScore&) = default;
};

/// It lists the cards, so it stays the same game even if its seed comes to deal others.
struct UnfinishedGame {
    QString players;
    Seed seed = 0;
    std::vector<Forneymon> cards;
    std::vector<std::size_t> flips;

    friend bool operator==(const UnfinishedGame&, const UnfinishedGame&) = default;
};

/// The ten best, best first. Of two equal scores the one that came first stays ahead.
template <typename Score>
std::vector<Score> tenBest(std::vector<Score> scores) {
    std::ranges::stable_sort(scores, &Score::beats);
    scores.resize(std::min<std::size_t>(scores.size(), 10));
    return scores;
}

std::string scoresCsv(const std::vector<BalloonScore>& scores);
std::string scoresCsv(const std::vector<MemoryScore>& scores);

} // namespace playbench
