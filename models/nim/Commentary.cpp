#include "models/nim/Commentary.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

QString bestMoveText(const TowerModel::Move& move) {
    return move.best == move.pile ? QObject::tr("all %1").arg(countText(move.best))
                                  : countText(move.best);
}

QString whyItWins(const Position& position, const QString& opponent) {
    if (const Position next = position.after(position.bestTake());
        !position.rules().isTower() && !next.isEmpty()) {
        return QObject::tr("that leaves %1, from which every move of %2 loses")
            .arg(qString(abridged(next.view())), opponent);
    }
    TowerView before = position.view();
    const bool leavesOne = position.bestTake() < before.peek();
    before.pop();
    const ForcedRun run = forcedRun(before);
    const std::size_t singles = run.singles + (leavesOne ? 1 : 0);
    if (singles == 0) {
        return QObject::tr("they were the last sticks");
    }
    if (run.pileBelow == 0) {
        return QObject::tr("that leaves %1, and %2 must go first and cannot get the last")
            .arg(countText(singles, "single stick"), opponent);
    }
    return (singles == 1 ? QObject::tr("%1 must then take a single stick, and loses the deciding "
                                       "move at the pile of %2")
                         : QObject::tr("only single sticks follow, and %1 loses the deciding move "
                                       "at the pile of %2"))
        .arg(opponent, countText(run.pileBelow));
}

QString lossReason(const ReviewedGame& game, std::span<const Blunder> blunders,
                   const SideNames& names) {
    const Side side = otherSide(game.winner);
    const QString& loser = names.at(indexOf(side));
    if (game.tower.isEmpty()) {
        return QObject::tr("The %1 came up empty, so %2 had no move.")
            .arg(qString(game.tower.rules().noun), loser);
    }
    if (!game.tower.isSolved()) {
        return {};
    }
    if (game.kindFor(side) == GameKind::LostFromTheDeal) {
        return QObject::tr(
                   "%1 lost from the deal: it never had a winning move, and %2 made no mistake.")
            .arg(loser, names.at(indexOf(game.winner)));
    }
    // The lead never changes after the last blunder, so that blunder is the loser's.
    return blunders.size() < game.counts.blunders[0] + game.counts.blunders[1]
               ? QObject::tr("%1 gave it away.").arg(loser)
               : QObject::tr("%1 gave it away at move %2: it %3.")
                     .arg(loser, countText(blunders.back().index + 1),
                          mistakeText(blunders.back().move));
}

} // namespace

std::vector<Blunder> findBlunders(const Position& start, Side starter,
                                  std::span<const Sticks> moves) {
    std::vector<Blunder> blunders;
    NimGame game(start, starter);
    for (std::size_t index = 0; index < moves.size(); game.play(moves[index++])) {
        if (game.tower().isBlunder(moves[index])) {
            blunders.push_back({index, TowerModel::Move::in(game, moves[index])});
        }
    }
    return blunders;
}

QString mistakeText(const TowerModel::Move& blunder) {
    return QObject::tr("took %1 of %2, where taking %3 would have won")
        .arg(countText(blunder.take), countText(blunder.pile), bestMoveText(blunder));
}

Caption moveCaption(const TowerModel& tower, const SideNames& names) {
    const TowerModel::Move* move = tower.lastMove();
    if (move == nullptr) {
        return {QObject::tr("%1 starts").arg(names.at(indexOf(tower.game().mover()))),
                rulesText(tower.startingTower().rules())};
    }
    const QString& name = names.at(indexOf(move->side));
    if (move->pile == 1) {
        return {QObject::tr("%1 had to take the single stick").arg(name)};
    }
    const QString took =
        move->take == move->pile
            ? QObject::tr("%1 took all %2").arg(name, countText(move->take))
            : QObject::tr("%1 took %2 and left %3")
                  .arg(name, countText(move->take), countText(move->pile - move->take));
    return {move->isBlunder ? QObject::tr("Blunder! %1").arg(took) : took};
}

Caption blunderCaption(const TowerModel& tower, const SideNames& names) {
    const TowerModel::Move& move = *tower.lastMove();
    return {moveCaption(tower, names).headline,
            QObject::tr("Taking %1 would have won: %2.")
                .arg(bestMoveText(move),
                     whyItWins(tower.towerBeforeMove(), names.at(indexOf(otherSide(move.side)))))};
}

Caption endingCaption(const ReviewedGame& game, std::span<const Blunder> blunders,
                      const SideNames& names) {
    if (game.ending != Ending::NoMoveLeft) {
        QString detail;
        if (game.ending == Ending::GivenUp) {
            detail = QObject::tr("It failed so often that the referee stopped asking it.");
        } else if (!game.remark.empty()) {
            detail =
                QObject::tr("Its answer: %1").arg(printable(game.remark).simplified().left(140));
        }
        return {QObject::tr("%1 forfeits: %2")
                    .arg(names.at(indexOf(otherSide(game.winner))), qString(toText(game.ending))),
                detail};
    }
    const QString& winner = names.at(indexOf(game.winner));
    QString headline;
    if (game.moveCount > game.moves.size()) {
        headline = QObject::tr("%1 wins after %2; the replay stops here")
                       .arg(winner, countText(game.moveCount, "move"));
    } else if (game.tower.isEmpty()) {
        headline = QObject::tr("%1 wins").arg(winner);
    } else {
        headline = QObject::tr("%1 takes the last stick and wins").arg(winner);
    }
    return {headline, lossReason(game, blunders, names)};
}

} // namespace playbench
