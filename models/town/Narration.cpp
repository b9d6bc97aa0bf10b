#include "models/town/Narration.h"

#include "models/engine/text/Wording.h"
#include "models/engine/town/TownRun.h"
#include "models/town/EncounterText.h"

#include <numeric>

namespace playbench {
namespace {

QString countingSpeech(Verdict verdict, const Basket& offered, const Basket& held) {
    const QString theirs = countText(offered.count());
    const QString mine = countText(held.count());
    return isBetter(verdict)  ? QObject::tr("%1 beats my %2!").arg(theirs, mine)
           : isWorse(verdict) ? QObject::tr("Only %1? I have %2.").arg(theirs, mine)
           : isEqual(verdict) ? QObject::tr("%1, just like mine. Why not!").arg(theirs)
                              : QObject::tr("Apples or oranges? I can't decide.");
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
        return isBetter(verdict)  ? QObject::tr("Golden apples!")
               : isWorse(verdict) ? QObject::tr("Not golden, and mine are.")
                                  : QObject::tr("Golden, just like mine. Why not!");
    }
    return isBetter(verdict)  ? QObject::tr("%1 is prime, and my %2 isn't!").arg(theirs, mine)
           : isWorse(verdict) ? QObject::tr("%1 isn't prime, and my %2 is.").arg(theirs, mine)
           : isEqual(verdict)
               ? QObject::tr("Not golden or prime, just like mine. Why not!")
               : QObject::tr("%1 or my %2? Both are prime. I can't decide.").arg(theirs, mine);
}

QString holdingsText(const Town& town, const Encounter& encounter) {
    return QObject::tr("%1 has %2, and %3 has %4.")
        .arg(qString(town.nameOf(encounter.guest())),
             qString(town.basket(encounter.first.held).describe()),
             qString(town.nameOf(encounter.host())),
             qString(town.basket(encounter.second.held).describe()));
}

QString likingsText(const Town& town, const Encounter& encounter) {
    QStringList likings;
    for (const Resident who : {encounter.guest(), encounter.host()}) {
        if (who.isKid()) {
            likings << QObject::tr("%1's rule: %2")
                           .arg(qString(town.nameOf(who)),
                                qString(town.preferenceOf(who.index).summary));
        }
    }
    return likings.join(' ');
}

QString ruleText(const Encounter& encounter) {
    if (encounter.coinDecided()) {
        return QObject::tr("Nobody says no, but someone can't decide. So one coin decides");
    }
    return encounter.swapped() ? QObject::tr("Both say yes")
                               : QObject::tr("One no is enough to stop a swap");
}

Caption encounterCaption(const Town& town, const Encounter& encounter, Staging::Beat beat) {
    switch (beat) {
    case Staging::Beat::Offer:
        return {encounterTitle(town, encounter), holdingsText(town, encounter)};
    case Staging::Beat::Guess:
        return {QObject::tr("Will they swap?"), likingsText(town, encounter)};
    case Staging::Beat::Verdicts:
        return {ruleText(encounter), holdingsText(town, encounter)};
    case Staging::Beat::Coin:
        return {QObject::tr("A coin is tossed"), QObject::tr("It says swap half the time.")};
    case Staging::Beat::Result:
        break;
    }
    const QString outcome = encounter.swapped() ? QObject::tr("Swap!") : QObject::tr("No swap");
    const QString byCoin = encounter.swapped() ? QObject::tr("The coin says swap!")
                                               : QObject::tr("The coin says keep");
    return {encounter.coinDecided() ? byCoin : outcome, encounterOutcome(town, encounter)};
}

QString faringText(const Outcomes& outcomes) {
    const auto kids = [&](Verdict verdict) {
        return outcomes.count(verdict) == 0 ? QObject::tr("none")
                                            : countText(outcomes.count(verdict));
    };
    return QObject::tr("%1 better off, %2 worse").arg(kids(Verdict::Better), kids(Verdict::Worse));
}

} // namespace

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

QString stanceWord(Stance stance) {
    return QStringList{QObject::tr("No"), QObject::tr("Maybe"), QObject::tr("Yes")}.at(
        static_cast<qsizetype>(stance));
}

Caption beatCaption(const Town& town, const Staging::Act& act) {
    const QString round = countText(act.encounter().round + 1);
    if (act.kind == Staging::Kind::Round) {
        return {QObject::tr("Round %1").arg(round),
                act.encounter().isVisit()
                    ? QObject::tr("Every kid knocks at a door. Then they pair off in the square.")
                    : QObject::tr("The kids pair off in the square.")};
    }
    Caption caption = encounterCaption(town, act.encounter(), act.beat);
    if (act.kind == Staging::Kind::Difference) {
        return {QObject::tr("Stopped in round %1: your code differs from the rules").arg(round),
                caption.headline + ". " + caption.detail};
    }
    if (act.kind != Staging::Kind::Encounter) {
        caption.headline = act.kind == Staging::Kind::Trial
                               ? QObject::tr("Only a trial: %1").arg(caption.headline)
                               : QObject::tr("Back in round %1: %2").arg(round, caption.headline);
    }
    return caption;
}

std::optional<Caption> answerOf(const RecordedRun& run) {
    const QString faring = faringText(run.outcomes());
    if (run.hasSettled()) {
        return Caption{QObject::tr("%1: %2.").arg(
                           settlingText({.settledRound = run.settling().round()}), faring),
                       QObject::tr("No visit or meeting can change who holds what.")};
    }
    const auto since = run.history().noHappierSince(run.town(), run.simulation().counts().rounds);
    if (!since) {
        return std::nullopt;
    }
    const bool isSwapping = std::ranges::any_of(run.latest(), [](const Encounter& encounter) {
        return encounter.swapped() && encounter.first.held != encounter.second.held;
    });
    const QString state = isSwapping                 ? QObject::tr("Still swapping")
                          : run.settling().canTell() ? QObject::tr("A swap can still happen")
                                                     : QObject::tr("Hardly swapping");
    return Caption{
        *since == 0
            ? QObject::tr("%1, but no happier than at the start.").arg(state)
            : QObject::tr("%1, but no happier since round %2.").arg(state, countText(*since)),
        QObject::tr("It has only gone up and down since then. After %1: %2.")
            .arg(countText(run.simulation().counts().rounds, "round"), faring)};
}

Caption restingCaption(const RecordedRun& run) {
    const TownMoment now = run.simulation().moment();
    if (now == TownMoment{}) {
        return {
            QObject::tr("%1, each with a rule for what is better")
                .arg(countText(run.town().kidCount(), "kid")),
            QObject::tr("Will swapping make them happier? Press Run, or Step for one encounter.")};
    }
    const QString when = now.step == 0 ? QObject::tr("After round %1").arg(countText(now.round))
                                       : QObject::tr("In round %1").arg(countText(now.round + 1));
    return {QObject::tr("%1: %2").arg(when, faringText(run.outcomes())),
            now.step == 0
                ? QObject::tr("Each kid compares its basket with the one that it began with.")
                : encounterOutcome(run.town(), run.latest().front())};
}

std::uint64_t PreferenceStanding::total() const {
    return std::accumulate(kids.begin(), kids.end(), std::uint64_t{0});
}

QString PreferenceStanding::text() const {
    const std::uint64_t unsure = count(Verdict::Incomparable);
    return QObject::tr("%1 better, %2 worse, %3")
        .arg(countText(count(Verdict::Better)), countText(count(Verdict::Worse)),
             unsure > 0 ? QObject::tr("%1 unsure").arg(countText(unsure))
                        : QObject::tr("of %1").arg(countText(total())));
}

std::vector<PreferenceStanding> rankPreferences(std::span<const Preference> preferences,
                                                std::span<const Outcomes::Tally> outcomes) {
    std::vector<PreferenceStanding> ranking;
    ranking.reserve(outcomes.size());
    for (std::size_t id = 0; id < outcomes.size(); ++id) {
        ranking.push_back(
            {static_cast<PreferenceId>(id), qString(preferences[id].name), outcomes[id]});
    }
    std::erase_if(ranking,
                  [](const PreferenceStanding& standing) { return standing.total() == 0; });
    const auto gain = [](const PreferenceStanding& standing) {
        return (static_cast<double>(standing.count(Verdict::Better)) -
                static_cast<double>(standing.count(Verdict::Worse))) /
               static_cast<double>(standing.total());
    };
    std::ranges::stable_sort(ranking, std::greater(), gain);
    for (std::size_t i = 0; i < ranking.size() && gain(ranking.front()) > gain(ranking.back());
         ++i) {
        const bool level = i > 0 && gain(ranking[i]) == gain(ranking[i - 1]);
        ranking[i].place = level ? ranking[i - 1].place : static_cast<int>(i) + 1;
    }
    return ranking;
}

} // namespace playbench
