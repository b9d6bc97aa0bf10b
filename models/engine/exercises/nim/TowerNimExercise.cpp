#include "models/engine/exercises/nim/TowerNimExercise.h"

#include "models/engine/exercises/nim/PlayerChecks.h"
#include "models/engine/exercises/nim/StackChecks.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/engine/nim/players/Contestant.h"
#include "models/engine/nim/players/PlayerBuild.h"
#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

constexpr Range budgetRange{"The time for a team, in seconds,", 1, 86'400};

Exercise makeTowerNim() {
    Exercise exercise{towerNimName,
                      "Tower Nim",
                      {},
                      "Project3",
                      kitFor(towerRules),
                      {stackPart(), playerPart()},
                      {}};
    exercise.items = {
        {"fields", "A constructor without arguments, and no ready-made stack.", {{"fields", 10}}},
        {"push", "Puts an element on top, however many there are.", {{"push", 15}}},
        {"pop",
         "Removes and returns the top, or throws NoSuchElementException.",
         {{"pop", 7}, {"pop_exception", 3}}},
        {"peek",
         "Returns the top and leaves it there, or throws NoSuchElementException.",
         {{"peek", 7}, {"peek_exception", 3}}},
        {"isEmpty", "True when the stack holds nothing.", {{"isEmpty", 10}}},
        {"equals",
         "Takes any Object, and compares elements, never their text.",
         {{"equals", 12}, {"equals_object", 8}}},
        {"player", "Compiles, and always moves legally and in time.", {{"player", 10}}},
        {"wins", "Beats a random player, with no randomness and no getOptions."}};
    exercise.parameters = {
        {"piles", "Piles drawn for each tower", outsidePilesRange, 30},
        {"max_size", "The most sticks in a pile", maxSizeRange, 2},
        {"games", "The fewest games to play when the win rate cannot be exact", gamesRange, 10'000},
        {"budget", "Seconds of play for one team", budgetRange, 30},
        {"seed", "", seedRange, 0},
        {"move_time", "Milliseconds for a player's move", moveTimeRange, PlayerOptions().moveTime}};
    exercise.rateKey = "win_rate";
    for (const Tier& tier : pointTiers) {
        exercise.thresholds.push_back({tier.rate, tier.points});
    }
    exercise.timeCap = [](const GradingSettings& settings) {
        const TowerNimSettings nim(settings);
        return std::chrono::seconds(120 + 8 * nim.budget + nim.moveTime / 10);
    };
    exercise.describe = [](const GradingSettings& settings) {
        const TowerNimSettings nim(settings);
        return QObject::tr("Towers of up to %1 of up to %2; seed %3.")
            .arg(countText(nim.piles, "pile"), countText(nim.maxSize, "stick"),
                 QString::number(nim.seed));
    };
    return exercise;
}

} // namespace

std::shared_ptr<const Exercise> towerNimExercise() {
    static const auto exercise = std::make_shared<const Exercise>(makeTowerNim());
    return exercise;
}

} // namespace playbench
