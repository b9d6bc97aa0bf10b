#include "models/town/village/EncounterText.h"

#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

QString opinionOf(const Town& town, const Encounter::Party& kid, const Encounter::Party& other) {
    const QStringList stances{QObject::tr("is opposed"), QObject::tr("is undecided"),
                              QObject::tr("wants to swap")};
    const Preference& preference = town.preferenceOf(kid.index);
    return QObject::tr("%1 %2: %3.")
        .arg(qString(town.kidName(kid.index)), stances.at(static_cast<int>(stanceOf(kid.verdict))),
             preference.reason
                 ? qString(preference.reason(town.basket(other.held), town.basket(kid.held)))
                 : QObject::tr("the script rates the offer %1").arg(qString(toText(kid.verdict))));
}

QString basketText(const Town& town, const Encounter::Party& party) {
    return qString(town.basket(party.held).describe());
}

} // namespace

QString holdingText(const Town& town, Resident who, BasketId basket) {
    return QObject::tr("%1 has %2")
        .arg(qString(town.nameOf(who)), qString(town.basket(basket).describe()));
}

QString preferenceText(const Town& town, std::size_t kid) {
    const Preference& preference = town.preferenceOf(kid);
    return QObject::tr("%1 (%2): %3")
        .arg(qString(town.kidName(kid)), qString(preference.name), qString(preference.summary));
}

QString standingText(Verdict verdict) {
    return QStringList{QObject::tr("worse off"), QObject::tr("cannot tell"),
                       QObject::tr("no change"), QObject::tr("better off")}
        .at(static_cast<int>(verdict));
}

QString encounterOutcome(const Town& town, const Encounter& encounter) {
    const QString visit = encounter.swapped() ? QObject::tr("%1 swapped %2 for %4 at %3.")
                                              : QObject::tr("%1 kept %2 and left %4 at %3.");
    const QString meeting = encounter.swapped() ? QObject::tr("%1 swapped %2 for %3's %4.")
                                                : QObject::tr("%1 kept %2, and %3 kept %4.");
    return (encounter.isVisit() ? visit : meeting)
        .arg(qString(town.kidName(encounter.first.index)), basketText(town, encounter.first),
             qString(town.nameOf(encounter.host())), basketText(town, encounter.second));
}

QString opinionsOf(const Town& town, const Encounter& encounter) {
    const QString guest = opinionOf(town, encounter.first, encounter.second);
    return encounter.isVisit() ? guest
                               : guest + ' ' + opinionOf(town, encounter.second, encounter.first);
}

} // namespace playbench
