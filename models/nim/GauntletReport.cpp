#include "models/nim/GauntletReport.h"

#include "models/engine/nim/ExplanationText.h"
#include "models/engine/text/Wording.h"

#include <numeric>

namespace playbench {
namespace {

bool hasFinished(const GauntletModel& gauntlet) {
    return gauntlet.state() == GauntletModel::State::Finished;
}

QString withPoints(const QString& text, const GauntletResult& result) {
    return result.points() ? text + ", " + countText(*result.points(), "point") : text;
}

QString pointsText(const GauntletResult& result, const QString& name, bool finished) {
    if (result.points()) {
        return (finished ? QObject::tr("With %1, %2 earns %3.")
                         : QObject::tr("With %1, %2 would earn %3."))
            .arg(percentText(result.tally.winRate()), name, countText(*result.points(), "point"));
    }
    return result.exactPoints
               ? QObject::tr("The exercise is marked against random, where %1 earns %2.")
                     .arg(name, countText(*result.exactPoints, "point"))
               : QObject::tr("Only a gauntlet against random earns points.");
}

/// What is known of the winner's true rate.
QString trueRateText(const GauntletResult& result, Side side, bool finished) {
    const QString interval = intervalText(result.tally.wins(side), result.tally.games());
    if (!finished || !result.exactRate) {
        return QObject::tr("The 95% interval is %1.").arg(interval);
    }
    return QObject::tr("The 95% interval is %1. Over all possible towers, the exact rate is %2.")
        .arg(interval,
             percentText(side == Side::Left ? *result.exactRate : 1 - *result.exactRate, 2));
}

} // namespace

std::optional<Side> leaderOf(const Tally& tally) {
    if (tally.wins(Side::Left) == tally.wins(Side::Right)) {
        return std::nullopt;
    }
    return tally.wins(Side::Left) > tally.wins(Side::Right) ? Side::Left : Side::Right;
}

ResultText matchResult(const GauntletModel& gauntlet) {
    const GauntletResult& result = gauntlet.result();
    const SideNames names = gauntlet.sideNames();
    const bool finished = result.tally.games() == gauntlet.settings().games;
    const std::optional<Side> leader = leaderOf(result.tally);
    const Side side = leader.value_or(Side::Left);
    const QString& name = names.at(indexOf(side));
    const std::uint64_t wins = result.tally.wins(side);

    ResultText text{
        .title = !leader     ? QObject::tr("A tie")
                 : !finished ? QObject::tr("%1 leads").arg(name)
                 : gauntlet.isRace()
                     ? QObject::tr("%1 beats %2").arg(name, names.at(indexOf(otherSide(side))))
                     : QObject::tr("%1 wins!").arg(name),
        .figure = rateFigureText(wins, result.tally.games()),
        .subtitle =
            QObject::tr("%1 of %2").arg(countText(wins), countText(result.tally.games(), "game")),
        .lines = {trueRateText(result, side, finished)}};
    for (const Side loser : {Side::Left, Side::Right}) {
        text.lines << QObject::tr("%1 had %2.")
                          .arg(names.at(indexOf(loser)), lossesText(result.explanation, loser));
        if (result.tally.forfeits(loser) > 0) {
            text.lines.back() += ' ' + QObject::tr("See Problems.");
        }
    }
    text.lines << pointsText(result, names[0], finished);
    return text;
}

std::vector<std::size_t> raceOrder(const GauntletModel& gauntlet) {
    std::vector<std::size_t> order(gauntlet.lanes().size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t place) {
        const GauntletModel::Lane& lane = gauntlet.lanes()[place];
        return lane.failure.isEmpty() ? lane.result.tally.winRate() : -1;
    });
    return order;
}

QString chartHeadline(const GauntletModel& gauntlet) {
    const std::vector<std::size_t> order = raceOrder(gauntlet);
    const GauntletResult& best = gauntlet.lanes()[order.front()].result;
    const QString name = gauntlet.racer(order.front()).name;
    if (best.tally.games() == 0) {
        return QObject::tr("%1 against %2")
            .arg(gauntlet.isRace() ? countText(order.size(), "player") : name,
                 gauntlet.opponent().name);
    }
    const QString rate =
        withPoints(rateText(best.tally.wins(Side::Left), best.tally.games()), best);
    if (!gauntlet.isRace()) {
        return (hasFinished(gauntlet) ? QObject::tr("%1 wins %2")
                                      : QObject::tr("%1 wins %2 so far"))
            .arg(name, rate);
    }
    const auto level = std::ranges::count_if(gauntlet.lanes(), [&](const auto& lane) {
        return lane.failure.isEmpty() && lane.result.tally.winRate() == best.tally.winRate();
    });
    if (level > 1) {
        return QObject::tr("%1 players share the lead with %2").arg(level).arg(rate);
    }
    return (hasFinished(gauntlet) ? QObject::tr("%1 wins the race with %2")
                                  : QObject::tr("%1 leads with %2"))
        .arg(name, rate);
}

QString standingText(const GauntletModel::Lane& lane) {
    if (!lane.failure.isEmpty()) {
        return QObject::tr("could not play");
    }
    return lane.result.tally.games() == 0
               ? QObject::tr("no games yet")
               : withPoints(percentText(lane.result.tally.winRate()), lane.result);
}

QString settingsText(const GauntletModel& gauntlet) {
    const GauntletSettings& settings = gauntlet.settings();
    return QObject::tr("%1 against %2, on %3, seed %4")
        .arg(countText(settings.games, "game"), gauntlet.opponent().name,
             towersText(settings.piles, settings.maxSize), QString::number(settings.seed));
}

std::optional<PositionBuilder> harderTowers(const GauntletSettings& settings) {
    const PositionBuilder harder(std::max<std::uint64_t>(settings.piles, 30), 2);
    return settings.piles == harder.piles() && settings.maxSize == 2 ? std::nullopt
                                                                     : std::optional(harder);
}

} // namespace playbench
