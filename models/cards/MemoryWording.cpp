#include "models/cards/MemoryWording.h"

#include "models/engine/code/stages/CardCalls.h"
#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {

QString flipText(const MemoryGame& game) {
    const FlippingForneymonCard& card = game.card(game.flips().back());
    if (game.showsMismatch()) {
        return QObject::tr("No match: %1")
            .arg(differenceText(game.card(game.showing().front()), card));
    }
    return (game.showing().empty() ? QObject::tr("A pair: %1, twice.")
                                   : QObject::tr("%1. Where is the other?"))
        .arg(creatureText(card));
}

QString parText(const MemoryGame& game) {
    const int wasted = game.turnsOnSeenCards();
    return QObject::tr("You took %1. Par, the average for a perfect memory, is %2. %3")
        .arg(countText(game.turns(), "turn"), QString::number(memoryPar(game.pairCount()), 'f', 1),
             wasted == 0 ? QObject::tr("You wasted no turns on cards already seen.")
                         : QObject::tr("You spent %1 on cards already seen.")
                               .arg(countText(wasted, "turn")));
}

} // namespace playbench
