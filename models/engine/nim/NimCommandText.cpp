#include "models/engine/nim/NimCommandText.h"

#include "models/engine/java/JavaHarness.h"
#include "models/engine/nim/analyse/Audit.h"
#include "models/engine/nim/gauntlet/Gauntlet.h"
#include "models/engine/text/CommandText.h"
#include "models/engine/text/RulesText.h"

namespace playbench {
namespace {

QStringList flagsFor(const NimRules& game) {
    return game.isTower() ? QStringList() : QStringList{"--game", qString(game.name)};
}

} // namespace

QString playerArgument(const QString& player) {
    const PlayerSpec spec(player);
    return spec.path.isEmpty() ? player.trimmed() : spec.path;
}

QStringList flagsFor(const PlayerOptions& rules) {
    QStringList flags = flagsFor(*rules.game);
    if (rules.moveTime != PlayerOptions{}.moveTime) {
        flags << "--move-time" << QString::number(rules.moveTime);
    }
    return flags + javaFlags(rules.confinement, rules.libraries.jdkFolder);
}

QString commandFor(const AuditSettings& settings) {
    CommandText line("audit");
    line.add(playerArgument(settings.player))
        .add("--piles", settings.piles)
        .add("--max-size", settings.maxSize);
    if (settings.sample) {
        line.add("--sample", *settings.sample);
    }
    return line.add("--seed", settings.seed).addAll(flagsFor(settings.programs)).toString();
}

QString commandFor(const GauntletSettings& settings) {
    return CommandText("gauntlet")
        .add("--left", playerArgument(settings.players[0]))
        .add("--right", playerArgument(settings.players[1]))
        .addAll(gameFlags(settings))
        .addAll(settings.explain ? QStringList{"--explain"} : QStringList())
        .toString();
}

QString exactRateCommandFor(const AuditSettings& settings) {
    if (PlayerSpec(settings.player).builtIn) {
        return CommandText("odds")
            .add("--left", playerArgument(settings.player))
            .add("--piles", settings.piles)
            .add("--max-size", settings.maxSize)
            .addAll(flagsFor(*settings.programs.game))
            .toString();
    }
    if (!canAuditAll(settings.piles, settings.maxSize)) {
        throw InputError("No command gives this rate exactly: there are too many towers.");
    }
    return commandFor(settings);
}

QString commandFor(const Position& tower) {
    constexpr std::size_t mostPiles = 10'000;
    if (tower.isEmpty() || tower.size() > mostPiles) {
        throw InputError(tower.isEmpty() ? "There are no sticks left to solve."
                                         : "There are too many piles for a command line.");
    }
    return CommandText("solve").addAll(flagsFor(tower.rules())).toString() + ' ' +
           qString(tower.toString());
}

} // namespace playbench
