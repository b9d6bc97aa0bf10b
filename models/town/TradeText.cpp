#include "models/town/TradeText.h"

#include "models/engine/text/Wording.h"
#include "models/town/EncounterText.h"
#include "rules/town/Trial.h"

#include <QObject>

namespace playbench {

QString trialText(const Trials& trials) {
    const auto& [last, swaps, tries] = trials;
    const double chance = swapChance(last);
    const QString why = chance == 0 ? QObject::tr("Someone is opposed, so they never swap.")
                        : chance == 1
                            ? QObject::tr("Nobody is opposed or undecided, so they always swap.")
                            : QObject::tr("One coin decides, so they swap half the time.");
    const QString count =
        tries > 1   ? QObject::tr("%1 in %2 tries.").arg(countText(swaps, "swap"), countText(tries))
        : swaps > 0 ? QObject::tr("A swap.")
                    : QObject::tr("No swap.");
    return count + ' ' + why;
}

QString circleTitle(const TradeCircle& circle) {
    return circle.kids.empty()
               ? QObject::tr("No trade circle")
               : QObject::tr("A circle of %1").arg(countText(circle.kids.size(), "kid"));
}

QStringList circleStory(const Simulation& now, const TradeCircle& circle) {
    const Town& town = now.town();
    const std::size_t size = circle.kids.size();
    QStringList paragraphs{
        size == 0 ? QObject::tr("No ring of kids can pass their baskets on so that one gains and "
                                "every other wants what it gets. The town Stuck begins with one.")
        : circle.pairsRefuse
            ? QObject::tr("No two neighbours here would swap. Together they can, and nobody loses.")
            : QObject::tr("Nobody loses by this trade, but swaps between pairs might give the same "
                          "result.")};
    for (std::size_t i = 0; i < size; ++i) {
        const Resident giver = circle.kids[(i + 1) % size];
        const Encounter pair = tryEncounter(now, circle.kids[i].index, giver, 0);
        paragraphs << QObject::tr("%1 takes %2's %3: %4.")
                          .arg(qString(town.nameOf(pair.guest())), qString(town.nameOf(giver)),
                               qString(town.basket(pair.second.held).describe()),
                               reasonOf(town, pair.first, pair.second));
    }
    paragraphs << (circle.kidsCovered == town.kidCount()
                       ? QObject::tr("The search covered every kid.")
                       : QObject::tr("The search covered %1 of the %2.")
                             .arg(countText(circle.kidsCovered),
                                  countText(town.kidCount(), "kid")));
    return paragraphs;
}

} // namespace playbench
