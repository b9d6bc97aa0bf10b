#include "models/town/EncounterText.h"

#include "models/runs/Wording.h"

#include <QObject>

namespace playbench {
namespace {

bool isVisit(const Encounter& encounter) {
    return encounter.kind == Encounter::Kind::Visit;
}

QString secondName(const Town& town, const Encounter& encounter) {
    const std::size_t index = encounter.second.index;
    return qString(isVisit(encounter) ? town.houseName(index) : town.kidName(index));
}

QString opinionOf(const Town& town, const Encounter::Party& kid, const Encounter::Party& other) {
    return QObject::tr("%1 %2: %3.")
        .arg(qString(town.kidName(kid.index)), stanceText(stanceOf(kid.verdict)),
             reasonOf(town, kid, other));
}

} // namespace

QString encounterTitle(const Town& town, const Encounter& encounter) {
    return (isVisit(encounter) ? QObject::tr("%1 visits %2") : QObject::tr("%1 meets %2"))
        .arg(qString(town.kidName(encounter.first.index)), secondName(town, encounter));
}

QString encounterOutcome(const Town& town, const Encounter& encounter) {
    const QString visit = encounter.swapped() ? QObject::tr("%1 swapped %2 for %4 at %3.")
                                              : QObject::tr("%1 kept %2 and left %4 at %3.");
    const QString meeting = encounter.swapped() ? QObject::tr("%1 swapped %2 for %3's %4.")
                                                : QObject::tr("%1 kept %2, and %3 kept %4.");
    return (isVisit(encounter) ? visit : meeting)
        .arg(qString(town.kidName(encounter.first.index)),
             qString(town.basket(encounter.first.held).describe()), secondName(town, encounter),
             qString(town.basket(encounter.second.held).describe()));
}

QString encounterReasons(const Town& town, const Encounter& encounter) {
    QStringList sentences{opinionOf(town, encounter.first, encounter.second)};
    if (!isVisit(encounter)) {
        sentences << opinionOf(town, encounter.second, encounter.first);
    }
    if (encounter.coinDecided()) {
        sentences << (encounter.swapped() ? QObject::tr("The coin said swap.")
                                          : QObject::tr("The coin said keep."));
    }
    return sentences.join(' ');
}

QString reasonOf(const Town& town, const Encounter::Party& kid, const Encounter::Party& other) {
    const Preference& preference = town.preferenceOf(kid.index);
    if (!preference.reason) {
        return QObject::tr("%1 rates the offer %2")
            .arg(qString(preference.name), qString(toText(kid.verdict)));
    }
    return qString(preference.reason(town.basket(other.held), town.basket(kid.held)));
}

QString stanceText(Stance stance) {
    return QStringList{QObject::tr("is opposed"), QObject::tr("is undecided"),
                       QObject::tr("wants to swap")}
        .at(static_cast<int>(stance));
}

} // namespace playbench
