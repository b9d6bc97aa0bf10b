#include "models/engine/exercises/nim/BaselineScores.h"

#include "models/engine/text/Wording.h"
#include "rules/nim/Odds.h"

#include <QObject>

namespace playbench {

BaselineScores::BaselineScores(const TowerNimSettings& settings, const Heartbeat& heartbeat) {
    const PositionBuilder builder(settings.piles, settings.maxSize);
    if (settings.maxSize > 100'000) {
        warnings << QObject::tr(
            "The built-in players' scores are not worked out for piles of over 100,000.");
        return;
    }
    for (const BuiltInPlayer& player : builtInPlayers()) {
        const double rate = exactWinRate(player, RandomPlayer{}, builder, heartbeat);
        builtIns.push_back({qString(toText(player)), rate, settings.pointsFor(rate)});
    }
    std::ranges::stable_sort(builtIns, std::greater(), &Entry::rate);
    for (const Threshold& tier : settings.thresholds) {
        if (tier.rate > builtIns.front().rate) {
            warnings << QObject::tr("Nobody can reach %1% for %2 here: a perfect player wins %3.")
                            .arg(QString::number(100 * tier.rate), countText(tier.points, "point"),
                                 percentText(builtIns.front().rate));
        }
    }
}

} // namespace playbench
