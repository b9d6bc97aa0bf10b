#include "models/nim/gauntlet/GauntletReport.h"

#include "models/engine/nim/gauntlet/ExplanationText.h"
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

/// Describes the 95% interval of Left's win rate, and the exact rate once finished.
QString trueRateText(const GauntletResult& result, bool finished) {
    const QString interval =
        QObject::tr("The 95% interval is %1.")
            .arg(intervalText(result.tally.wins(Side::Left), result.tally.games()));
    return finished && result.exactRate
               ? QObject::tr("%1 Over all possible positions, the exact rate is %2.")
                     .arg(interval, percentText(*result.exactRate, 2))
               : interval;
}

} // namespace

std::optional<Side> leaderOf(const Tally& tally) {
    if (tally.wins(Side::Left) == tally.wins(Side::Right)) {
        return std::nullopt;
    }
    return tally.wins(Side::Left) > tally.wins(Side::Right) ? Side::Left : Side::Right;
}

QString rateFigure(const GauntletResult& result) {
    return rateFigureText(result.tally.wins(Side::Left), result.tally.games());
}

ResultText matchResult(const GauntletModel& gauntlet) {
    const GauntletResult& result = gauntlet.result();
    const SideNames names = gauntlet.sideNames();
    const bool finished = result.tally.games() == gauntlet.settings().games;
    const std::optional<Side> leader = leaderOf(result.tally);
    QString ahead = QObject::tr("%1 leads");
    if (finished) {
        ahead = gauntlet.isRace() ? QObject::tr("%1 wins its match") : QObject::tr("%1 wins!");
    }
    const QString behind = finished ? QObject::tr("%1 loses") : QObject::tr("%1 is behind");
    const QString won = QObject::tr("It won %1 of %2 against %3")
                            .arg(countText(result.tally.wins(Side::Left)),
                                 countText(result.tally.games(), "game"), names[1]);

    ResultText text{.title = QObject::tr("A tie"),
                    .figure = rateFigure(result),
                    .subtitle = won + '.',
                    .lines = {trueRateText(result, finished)}};
    if (leader) {
        text.title = (leader == Side::Left ? ahead : behind).arg(names[0]);
    }
    if (result.points()) {
        text.subtitle =
            (finished ? QObject::tr("%1, and earns %2.") : QObject::tr("%1, and would earn %2."))
                .arg(won, countText(*result.points(), "point"));
    }
    for (const Side loser : {Side::Left, Side::Right}) {
        text.lines << QObject::tr("%1 had %2.")
                          .arg(names.at(indexOf(loser)),
                               lossesText(result.explanation, loser, result.isSolved));
        if (result.tally.forfeits(loser) > 0 && !gauntlet.hasFixedCharacters()) {
            text.lines.back() += ' ' + QObject::tr("See Problems.");
        }
    }
    if (!result.points() && result.exactPoints) {
        text.lines << QObject::tr("The exercise is marked against random, where %1 earns %2.")
                          .arg(names[0], countText(*result.exactPoints, "point"));
    }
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
    return lane.result.tally.games() == 0 ? QObject::tr("no games yet")
                                          : withPoints(rateFigure(lane.result), lane.result);
}

QString settingsText(const GauntletModel& gauntlet) {
    const GauntletSettings& settings = gauntlet.settings();
    return QObject::tr("%1 against %2, on %3, seed %4")
        .arg(countText(settings.games, "game"), gauntlet.opponent().name,
             towersText(settings.piles, settings.maxSize, *settings.programs.game),
             QString::number(settings.seed));
}

std::optional<PositionBuilder> harderTowers(const GauntletSettings& settings) {
    const NimRules& game = *settings.programs.game;
    const PositionBuilder harder(std::max(settings.piles, game.hardPiles), game.hardMaxSize);
    const bool isSame = settings.piles == harder.piles() && settings.maxSize == game.hardMaxSize;
    return isSame || (!game.isTower() && settings.piles > game.hardPiles) ? std::nullopt
                                                                          : std::optional(harder);
}

} // namespace playbench
