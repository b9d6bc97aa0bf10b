#include "models/engine/nim/analyse/Advice.h"

#include "models/engine/text/Wording.h"
#include "rules/nim/Strategy.h"

#include <QObject>

namespace playbench {
namespace {

QString towerReason(TowerView tower) {
    const Sticks left = tower.peek() - bestTake(tower);
    const bool wins = isWinning(tower);
    tower.pop();
    ForcedRun run = forcedRun(tower);
    run.singles += static_cast<std::size_t>(left);

    const QString singles = countText(run.singles, "single stick");
    const QString pile = countText(run.pileBelow);
    if (run.pileBelow == 0) {
        if (run.singles == 0) {
            return QObject::tr("That takes the last stick, which wins.");
        }
        return (wins ? QObject::tr(
                           "That leaves %1 and nothing else. They can only be taken one at a "
                           "time, your opponent first, so the last one is yours.")
                     : QObject::tr("That leaves %1 and nothing else, and with your opponent to "
                                   "move the last stick is theirs. This tower is lost."))
            .arg(singles);
    }
    if (wins) {
        return QObject::tr("That leaves %1 above the pile of %2. Every move is forced until then, "
                           "and you get to that pile first, with a winning move to make on it.")
            .arg(singles, pile);
    }
    return QObject::tr("Your opponent then gets to the pile of %1 first, with a winning move to "
                       "make on it. You can win only if they make a mistake.")
        .arg(pile);
}

QString searchedReason(const Position& position) {
    if (!position.isWinning()) {
        return QObject::tr("Every move here leaves your opponent a winning one. You can win only "
                           "if they make a mistake.");
    }
    const Position next = position.after(position.bestTake());
    return next.isEmpty() ? QObject::tr("That takes the last stick, which wins.")
                          : QObject::tr("That leaves %1. Whatever your opponent takes from it, you "
                                        "have a winning reply.")
                                .arg(positionText(next));
}

} // namespace

QString adviceText(const Position& position) {
    const Sticks first = position.view().peek();
    const Sticks take = position.bestTake();
    if (first == 1) {
        return QObject::tr("Take the 1 stick: it is the only move.");
    }
    return take == first
               ? QObject::tr("Take all %1.").arg(countText(first))
               : QObject::tr("Take %1 and leave %2.").arg(countText(take), countText(first - take));
}

QString reasonText(const Position& position) {
    return position.rules().isTower() ? towerReason(position.view()) : searchedReason(position);
}

} // namespace playbench
