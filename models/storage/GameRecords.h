#pragma once

#include "rules/cards/Forneymon.h"
#include "rules/random/Random.h"

#include <QDateTime>
#include <QStringList>

#include <algorithm>

#include <vector>

/// What the games keep between runs.
namespace playbench {

struct BalloonScore {
    QDateTime finished;
    int score = 0;
    int presses = 0;

    /// What a table of the best shows of it.
    static QStringList figureTitles();
    QStringList figures() const;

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

    static QStringList figureTitles();
    QStringList figures() const;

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

/// As short as can be: "14:05" today, "25 Dec" this year, "Dec 2024" before that.
QString whenText(const QDateTime& moment, QDate today = QDate::currentDate());

/// The share of presses that popped a balloon, as "85%"; a dash when there were none.
QString accuracyText(const BalloonScore& game);

std::string scoresCsv(const std::vector<BalloonScore>& scores);
std::string scoresCsv(const std::vector<MemoryScore>& scores);

} // namespace playbench
