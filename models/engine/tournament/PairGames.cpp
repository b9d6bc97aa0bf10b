#include "models/engine/tournament/PairGames.h"

#include "rules/nim/Referee.h"

#include <QDataStream>

#include <cmath>

namespace playbench {

void addPairGames(PairGames& games, const std::vector<ReviewedGame>& firstAsLeft,
                  const std::vector<ReviewedGame>& secondAsLeft) {
    for (std::size_t i = 0; i < firstAsLeft.size(); ++i) {
        games.push_back(firstAsLeft[i]);
        games.back().number = games.size() - 1;
        ReviewedGame& mirrored = games.emplace_back(secondAsLeft.at(i));
        mirrored.number = games.size() - 1;
        mirrored.starter = otherSide(mirrored.starter);
        mirrored.winner = otherSide(mirrored.winner);
        std::swap(mirrored.counts.blunders[0], mirrored.counts.blunders[1]);
    }
}

std::array<std::uint64_t, 2> winsIn(const PairGames& games, std::size_t count) {
    std::array<std::uint64_t, 2> wins{};
    for (const ReviewedGame& game : std::span(games).first(count)) {
        ++wins.at(indexOf(game.winner));
    }
    return wins;
}

bool differClearly(std::uint64_t one, std::uint64_t other) {
    constexpr double deviations = 2.576;
    return static_cast<double>(std::max(one, other) - std::min(one, other)) >
           deviations * std::sqrt(static_cast<double>(one + other));
}

std::optional<Side> clearWinnerOf(const PairGames& games) {
    std::array<std::uint64_t, 2> wonBoth{};
    for (std::size_t i = 0; i + 1 < games.size(); i += 2) {
        wonBoth.at(indexOf(games[i].winner)) += games[i].winner == games[i + 1].winner ? 1 : 0;
    }
    if (!differClearly(wonBoth[0], wonBoth[1])) {
        return std::nullopt;
    }
    return wonBoth[0] > wonBoth[1] ? Side::Left : Side::Right;
}

std::size_t decidingGameOf(const PairGames& games) {
    std::array<std::size_t, 2> wins{};
    // The opponent's last blunder or forfeit, by side.
    std::array<std::optional<std::size_t>, 2> lastGift;
    std::size_t lastPlayed = 0;
    for (const ReviewedGame& game : games) {
        const std::size_t winner = indexOf(game.winner);
        lastPlayed = game.moves.empty() ? lastPlayed : game.number;
        if (game.kindFor(otherSide(game.winner)) != GameKind::LostFromTheDeal) {
            lastGift.at(winner) = game.number;
        }
        if (2 * ++wins.at(winner) > games.size()) {
            return lastGift.at(winner).value_or(lastPlayed);
        }
    }
    return lastPlayed;
}

QByteArray packRecords(const std::vector<ReviewedGame>& records) {
    QByteArray bytes;
    QDataStream out(&bytes, QDataStream::WriteOnly);
    for (const ReviewedGame& game : records) {
        out << QList<Sticks>(game.moves.begin(), game.moves.end()) << quint64{game.moveCount}
            << game.winner << game.ending << quint64{game.counts.blunders[0]}
            << quint64{game.counts.blunders[1]};
    }
    return qCompress(bytes);
}

std::vector<ReviewedGame> unpackRecords(const QByteArray& packed, const Deal& deal) {
    std::vector<ReviewedGame> records;
    for (QDataStream in(qUncompress(packed)); !in.atEnd();) {
        const std::uint64_t number = records.size();
        NimGame start;
        playbench::deal(start, deal.builder, deal.seed, number, starterOf(number));
        ReviewedGame& game = records.emplace_back();
        game.begin(number, start);
        QList<Sticks> moves;
        std::array<quint64, 3> counts{};
        in >> moves >> counts[0] >> game.winner >> game.ending >> counts[1] >> counts[2];
        game.moves.assign(moves.begin(), moves.end());
        game.moveCount = counts[0];
        game.counts = {{counts[1], counts[2]}, counts[0]};
    }
    return records;
}

} // namespace playbench
