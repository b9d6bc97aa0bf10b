#include "models/town/EncounterText.h"

#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

QString stanceText(Stance stance) {
    return QStringList{QObject::tr("is opposed"), QObject::tr("is undecided"),
                       QObject::tr("wants to swap")}
        .at(static_cast<int>(stance));
}

QString opinionOf(const Town& town, const Encounter::Party& kid, const Encounter::Party& other) {
    return QObject::tr("%1 %2: %3.")
        .arg(qString(town.kidName(kid.index)), stanceText(stanceOf(kid.verdict)),
             reasonOf(town, kid, other));
}

/// An encounter from one party's side.
struct Sides {
    Encounter::Party own;
    Encounter::Party other;
    Resident otherWho;

    Sides(const Encounter& encounter, Resident who)
        : own(encounter.first), other(encounter.second), otherWho(encounter.host()) {
        if (who != encounter.guest()) {
            std::swap(own, other);
            otherWho = encounter.guest();
        }
    }
};

QString basketText(const Town& town, const Encounter::Party& party) {
    return qString(town.basket(party.held).describe());
}

} // namespace

QString decisionOf(const Town& town, const Encounter& encounter, Resident kid) {
    const auto [own, other, otherWho] = Sides(encounter, kid);
    QString cause = reasonOf(town, own, other);
    if (isWorse(other.verdict) && !isWorse(own.verdict)) {
        cause = QObject::tr("%1 was opposed").arg(qString(town.nameOf(otherWho)));
    } else if (encounter.coinDecided()) {
        cause = (encounter.swapped() ? QObject::tr("%1; the coin said swap")
                                     : QObject::tr("%1; the coin said keep"))
                    .arg(cause);
    }
    const QString name = qString(town.nameOf(kid));
    return encounter.swapped()
               ? QObject::tr("%1 swapped %2 for %3: %4.")
                     .arg(name, basketText(town, own), basketText(town, other), cause)
               : QObject::tr("%1 kept %2: %3.").arg(name, basketText(town, own), cause);
}

QString offerTo(const Town& town, const Encounter& encounter, Resident kid) {
    const auto [own, other, otherWho] = Sides(encounter, kid);
    const QString offer =
        QObject::tr("%1 had %2.").arg(qString(town.nameOf(otherWho)), basketText(town, other));
    return otherWho.isKid() ? offer + ' ' + opinionOf(town, other, own) : offer;
}

QString handOverOf(const Town& town, const Encounter& encounter, Resident giver) {
    const Sides sides(encounter, giver);
    return QObject::tr("From %1 to %2, for %3.")
        .arg(qString(town.nameOf(giver)), qString(town.nameOf(sides.otherWho)),
             basketText(town, sides.other));
}

QString standingText(Verdict verdict) {
    return QStringList{QObject::tr("worse off"), QObject::tr("cannot tell"),
                       QObject::tr("no change"), QObject::tr("better off")}
        .at(static_cast<int>(verdict));
}

QString encounterTitle(const Town& town, const Encounter& encounter) {
    return (encounter.isVisit() ? QObject::tr("%1 visits %2") : QObject::tr("%1 meets %2"))
        .arg(qString(town.kidName(encounter.first.index)), qString(town.nameOf(encounter.host())));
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

QString encounterLine(const Town& town, const Encounter& encounter) {
    const QString visit =
        encounter.swapped() ? QObject::tr("%1 swaps at %2") : QObject::tr("%1 passes %2");
    const QString meeting =
        encounter.swapped() ? QObject::tr("%1 and %2 swap") : QObject::tr("%1 and %2 keep theirs");
    return (encounter.isVisit() ? visit : meeting)
        .arg(qString(town.nameOf(encounter.guest())), qString(town.nameOf(encounter.host())));
}

QString opinionsOf(const Town& town, const Encounter& encounter) {
    const QString guest = opinionOf(town, encounter.first, encounter.second);
    return encounter.isVisit() ? guest
                               : guest + ' ' + opinionOf(town, encounter.second, encounter.first);
}

QString encounterReasons(const Town& town, const Encounter& encounter) {
    QStringList sentences{opinionsOf(town, encounter)};
    if (encounter.coinDecided()) {
        sentences << (encounter.swapped() ? QObject::tr("The coin said swap.")
                                          : QObject::tr("The coin said keep."));
    }
    return sentences.join(' ');
}

QString reasonOf(const Town& town, const Encounter::Party& kid, const Encounter::Party& other) {
    const Preference& preference = town.preferenceOf(kid.index);
    if (!preference.reason) {
        return QObject::tr("the script rates the offer %1").arg(qString(toText(kid.verdict)));
    }
    return qString(preference.reason(town.basket(other.held), town.basket(kid.held)));
}

} // namespace playbench
