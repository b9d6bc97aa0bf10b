#pragma once

#include "models/nim/TowerModel.h"
#include "models/support/Caption.h"
#include "rules/nim/Review.h"

/// What a commentator says of a game. It speaks of this tower only: finding the general strategy
/// is the student's exercise.
namespace playbench {

/// The answer that a game or a match ends with.
struct ResultText {
    QString title;
    QString figure = {};    ///< the one number that matters
    QString subtitle = {};  ///< one sentence
    QStringList lines = {}; ///< why
};

using SideNames = std::array<QString, 2>;

struct Blunder {
    std::size_t index; ///< among the game's moves, from 0
    TowerModel::Move move;
};

std::vector<Blunder> findBlunders(const Position& start, Side starter,
                                  std::span<const Sticks> moves);

/// "took 2 of 7, where taking 6 would have won"
QString mistakeText(const TowerModel::Move& blunder);

/// Who starts, or what the last move was.
Caption moveCaption(const TowerModel& tower, const SideNames& names);

/// The last move, which must be a blunder, and in one sentence why another would have won.
Caption blunderCaption(const TowerModel& tower, const SideNames& names);

/// Who won, and why the other lost. `blunders` are those among the moves that were kept.
Caption endingCaption(const ReviewedGame& game, std::span<const Blunder> blunders,
                      const SideNames& names);

} // namespace playbench
