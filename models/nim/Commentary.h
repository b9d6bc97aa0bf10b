#pragma once

#include "models/nim/TowerModel.h"
#include "models/support/Caption.h"
#include "rules/nim/Review.h"

/// Builds the captions that describe a game of Nim. They speak only of the current tower, because
/// finding the general strategy is the student's exercise.
namespace playbench {

/// The text of the card that is shown when a game or a match ends.
struct ResultText {
    QString title;
    QString figure = {};    ///< The headline number, such as a win rate.
    QString subtitle = {};  ///< A summary in one sentence.
    QStringList lines = {}; ///< The details that explain the result.
};

/// The two players' names: Left's, then Right's.
using SideNames = std::array<QString, 2>;

/// A move that gave away a sure win.
struct Blunder {
    std::size_t index; ///< The move's index in the game, from 0.
    TowerModel::Move move;
};

/// Replays `moves` from `start`, and returns both sides' blunders in order.
std::vector<Blunder> findBlunders(const Position& start, Side starter,
                                  std::span<const Sticks> moves);

/// Describes a blunder, as in "took 2 of 7, where taking 6 would have won".
QString mistakeText(const TowerModel::Move& blunder);

/// Returns a caption that describes the last move, or says who starts if there has been none.
Caption moveCaption(const TowerModel& tower, const SideNames& names);

/// Returns a caption that describes the last move, which must be a blunder, and says why another
/// move would have won.
Caption blunderCaption(const TowerModel& tower, const SideNames& names);

/// Returns a caption that says who won and why the other player lost. `blunders` are the blunders
/// among the game's recorded moves.
Caption endingCaption(const ReviewedGame& game, std::span<const Blunder> blunders,
                      const SideNames& names);

} // namespace playbench
