#include "models/town/village/Narration.h"

#include "models/engine/text/Wording.h"
#include "models/engine/town/TownRun.h"
#include "models/town/village/EncounterText.h"

namespace playbench {
namespace {

QString countingSpeech(Verdict verdict, const Basket& offered, const Basket& held) {
    const QString theirs = countText(offered.count());
    const QString mine = countText(held.count());
    if (isBetter(verdict)) {
        return QObject::tr("%1 beats my %2!").arg(theirs, mine);
    }
    if (isWorse(verdict)) {
        return QObject::tr("Only %1? I have %2.").arg(theirs, mine);
    }
    if (isEqual(verdict)) {
        return QObject::tr("%1, just like mine. Why not!").arg(theirs);
    }
    return QObject::tr("Apples or oranges? I can't decide.");
}

bool hasApples(const Basket& basket) {
    return isAppleBasket(basket) && basket.count() > 0;
}

QString applesSpeech(Verdict verdict, const Basket& offered, const Basket& held) {
    if (hasApples(offered) == hasApples(held)) {
        return countingSpeech(verdict, offered, held);
    }
    return hasApples(offered) ? QObject::tr("Apples! I have none.")
                              : QObject::tr("No apples? I'll keep mine.");
}

QString goldenPrimesSpeech(Verdict verdict, const Basket& offered, const Basket& held) {
    const auto isGolden = [](const Basket& basket) {
        return hasApples(basket) && basket.colour() == "golden";
    };
    const QString theirs = countText(offered.count());
    const QString mine = countText(held.count());
    if (isGolden(offered) || isGolden(held)) {
        if (isBetter(verdict)) {
            return QObject::tr("Golden apples!");
        }
        if (isWorse(verdict)) {
            return QObject::tr("Not golden, and mine are.");
        }
        return QObject::tr("Golden, just like mine. Why not!");
    }
    if (isBetter(verdict)) {
        return QObject::tr("%1 is prime, and my %2 isn't!").arg(theirs, mine);
    }
    if (isWorse(verdict)) {
        return QObject::tr("%1 isn't prime, and my %2 is.").arg(theirs, mine);
    }
    if (isEqual(verdict)) {
        return QObject::tr("Not golden or prime, just like mine. Why not!");
    }
    return QObject::tr("%1 or my %2? Both are prime. I can't decide.").arg(theirs, mine);
}

Caption encounterCaption(const Town& town, const Encounter& encounter, TownAnimation::Beat beat) {
    const QString holdings = QObject::tr("%1, and %2.")
                                 .arg(holdingText(town, encounter.guest(), encounter.first.held),
                                      holdingText(town, encounter.host(), encounter.second.held));
    switch (beat) {
    case TownAnimation::Beat::Offer:
        return {(encounter.isVisit() ? QObject::tr("%1 visits %2") : QObject::tr("%1 meets %2"))
                    .arg(qString(town.nameOf(encounter.guest())),
                         qString(town.nameOf(encounter.host()))),
                holdings};
    case TownAnimation::Beat::Guess:
        return {QObject::tr("Will they swap?"),
                preferenceText(town, encounter.first.index) +
                    (encounter.isVisit() ? QString()
                                         : ' ' + preferenceText(town, encounter.second.index))};
    case TownAnimation::Beat::Verdicts:
        if (encounter.coinDecided()) {
            return {QObject::tr("Nobody says no, but someone can't decide"),
                    opinionsOf(town, encounter)};
        }
        return {encounter.swapped() ? QObject::tr("Both say yes")
                                    : QObject::tr("One no is enough to stop a swap"),
                opinionsOf(town, encounter)};
    case TownAnimation::Beat::Coin:
        return {QObject::tr("A coin is tossed"), QObject::tr("It says swap half the time.")};
    case TownAnimation::Beat::Result:
        break;
    }
    const QString outcome = encounter.swapped() ? QObject::tr("Swap!") : QObject::tr("No swap");
    const QString byCoin = encounter.swapped() ? QObject::tr("The coin says swap!")
                                               : QObject::tr("The coin says keep");
    return {encounter.coinDecided() ? byCoin : outcome, encounterOutcome(town, encounter)};
}

QString betterWorseText(std::uint64_t better, std::uint64_t worse) {
    const auto kids = [](std::uint64_t count) {
        return count == 0 ? QObject::tr("none") : countText(count);
    };
    return QObject::tr("%1 better off, %2 worse").arg(kids(better), kids(worse));
}

QString betterWorseText(const Outcomes& outcomes) {
    return betterWorseText(outcomes.count(Verdict::Better), outcomes.count(Verdict::Worse));
}

QString ownSwapsText(const RecordedRun& run) {
    return QObject::tr("By their own swaps: %1.").arg(betterWorseText(run.outcomes()));
}

Caption ringCaption(const TownModel& town, const TownAnimation::Act& act) {
    const std::span<const TradeRing> rings = act.ringsNow();
    if (rings.empty()) {
        return {QObject::tr("By the best trades: %1").arg(betterWorseText(town.shownOutcomes())),
                ownSwapsText(*town.run())};
    }
    constexpr std::size_t mostNamed = 9;
    QStringList names;
    for (std::size_t i = 0; i < std::min(mostNamed, rings[0].size()); ++i) {
        names << qString(town.town().nameOf(rings[0][(rings[0].size() - i) % rings[0].size()]));
    }
    names << (rings[0].size() > mostNamed ? QString("…") : names.front());
    return {QObject::tr("The best trades, from the start: ring %1 of %2")
                .arg(countText(act.ringsDone + 1), countText(act.rings->size())),
            QObject::tr("Each hands its basket on: %1").arg(names.join(" → "))};
}

Caption actCaption(const Town& town, const TownAnimation::Act& act) {
    const QString round = countText(act.encounter().round + 1);
    if (act.kind == TownAnimation::Kind::Round) {
        return {QObject::tr("Round %1").arg(round),
                act.encounter().isVisit()
                    ? QObject::tr("Every kid knocks at a door. Then they pair off in the square.")
                    : QObject::tr("The kids pair off in the square.")};
    }
    Caption caption = encounterCaption(town, act.encounter(), act.beat);
    if (act.kind == TownAnimation::Kind::Difference) {
        return {QObject::tr("Stopped in round %1: your code differs from the rules").arg(round),
                caption.detail};
    }
    if (act.trials.tries > 1) {
        caption = {QObject::tr("%1 in %2 tries")
                       .arg(countText(act.trials.swaps, "swap"), countText(act.trials.tries)),
                   act.encounter().coinDecided()
                       ? QObject::tr("One coin decides, so they swap half the time.")
                       : opinionsOf(town, act.encounter())};
    }
    if (act.kind != TownAnimation::Kind::Encounter) {
        caption.headline = act.kind == TownAnimation::Kind::Trial
                               ? QObject::tr("Only a trial: %1").arg(caption.headline)
                               : QObject::tr("Back in round %1: %2").arg(round, caption.headline);
    }
    return caption;
}

Caption restingCaption(const RecordedRun& run) {
    const TownMoment now = run.simulation().moment();
    if (now == TownMoment{}) {
        return {QObject::tr("%1, each with a rule for what is better")
                    .arg(countText(run.town().kidCount(), "kid")),
                QObject::tr("Press Run. Or drag a kid to a house or a friend, or click a kid to "
                            "follow or send it.")};
    }
    if (const auto ending = endingText(run)) {
        return {*ending, ownSwapsText(run)};
    }
    const QString when = now.step == 0 ? QObject::tr("After round %1").arg(countText(now.round))
                                       : QObject::tr("In round %1").arg(countText(now.round + 1));
    return {QObject::tr("%1: %2").arg(when, betterWorseText(run.outcomes())),
            now.step == 0
                ? QObject::tr("Each kid compares its basket with the one that it began with.")
                : encounterOutcome(run.town(), run.latest().front())};
}

/// Returns a kid's verdict on the offered basket, in a child's words: "9 beats my 5!"
QString speechOf(const Town& town, const Encounter::Party& kid, const Encounter::Party& other) {
    constexpr std::array builtIns{countingSpeech, countingSpeech, applesSpeech, goldenPrimesSpeech};
    if (const PreferenceId preference = town.kidPreferences().at(kid.index);
        preference < builtIns.size()) {
        return builtIns.at(preference)(kid.verdict, town.basket(other.held), town.basket(kid.held));
    }
    return QStringList{
        QObject::tr("I like mine better."), QObject::tr("That one or mine? I can't decide."),
        QObject::tr("Just as good as mine. Why not!"), QObject::tr("I like that one better!")}
        .at(static_cast<qsizetype>(kid.verdict));
}

} // namespace

QStringList spokenLines(const Town& town, const TownAnimation::Act& act) {
    const Encounter& encounter = act.encounter();
    // Once the baskets cross, "my 5" would no longer be true.
    if (act.beat == TownAnimation::Beat::Offer ||
        (act.beat == TownAnimation::Beat::Result && encounter.swapped())) {
        return {};
    }
    const auto line = [&](const Encounter::Party& kid, const Encounter::Party& other) {
        return act.beat == TownAnimation::Beat::Guess ? QObject::tr("Hmm…")
                                                      : speechOf(town, kid, other);
    };
    return {line(encounter.first, encounter.second), encounter.isVisit()
                                                         ? QObject::tr("Swap if you like!")
                                                         : line(encounter.second, encounter.first)};
}

QString callText(const Town& town, const TownAnimation::Act& act) {
    const Encounter& encounter = act.encounter();
    const QString guest = qString(town.nameOf(encounter.guest()));
    const QString verdict = qString(toText(encounter.first.verdict));
    QStringList parts{
        encounter.isVisit()
            ? QString("visitHouse(%1, %2)")
                  .arg(guest, qString(town.basket(encounter.second.held).describe()))
            : QString("meetFriend(%1, %2)").arg(guest, qString(town.nameOf(encounter.host())))};
    if (act.beat >= TownAnimation::Beat::Verdicts) {
        parts << (encounter.isVisit()
                      ? verdict
                      : QObject::tr("%1 and %2")
                            .arg(verdict, qString(toText(encounter.second.verdict))));
        parts << (encounter.coinDecided() ? QObject::tr("one coin") : QObject::tr("no coin"));
    }
    if (act.beat == TownAnimation::Beat::Result) {
        parts << (encounter.swapped() ? QObject::tr("swap") : QObject::tr("no swap"));
    }
    return parts.join(" → ");
}

Caption captionOf(const TownModel& town) {
    const auto& act = town.animation().act();
    if (!act) {
        return restingCaption(*town.run());
    }
    return act->rings ? ringCaption(town, *act) : actCaption(town.town(), *act);
}

std::optional<QString> endingText(const RecordedRun& run) {
    constexpr std::uint64_t longRun = 20;
    const std::uint64_t rounds = run.simulation().counts().rounds;
    if (run.hasSettled()) {
        return QObject::tr("%1: no visit or meeting can change who holds what")
            .arg(settlingText({.settledRound = run.settling().round()}));
    }
    if (rounds < longRun) {
        return std::nullopt;
    }
    const bool isSwapping = std::ranges::any_of(run.latest(), [](const Encounter& encounter) {
        return encounter.swapped() && encounter.first.held != encounter.second.held;
    });
    QString state = QObject::tr("Hardly swapping");
    if (isSwapping) {
        state = QObject::tr("Still swapping");
    } else if (run.settling().canTell()) {
        state = QObject::tr("A swap can still happen");
    }
    return QObject::tr("%1 after %2").arg(state, countText(rounds, "round"));
}

QString bestTradesText(const BestTrades& best, const Outcomes& own) {
    if (!best.betterOff) {
        return best.whyUnknown;
    }
    const QString text =
        QObject::tr("By an organiser's best trades: %1.").arg(betterWorseText(*best.betterOff, 0));
    return own.count(Verdict::Better) <= *best.betterOff
               ? text
               : QObject::tr("%1 It may give a kid only a Better or Equal basket.").arg(text);
}

} // namespace playbench
