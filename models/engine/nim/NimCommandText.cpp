#include "models/engine/nim/NimCommandText.h"

#include "models/engine/nim/Audit.h"
#include "models/engine/nim/Gauntlet.h"
#include "models/engine/text/CommandText.h"
#include "models/engine/text/Wording.h"
#include "models/engine/town/Sweep.h"
#include "rules/nim/Census.h"
#include "rules/text/Text.h"

namespace playbench {

QString commandFor(const AuditSettings& settings) {
    CommandText line("audit");
    line.add(playerArgument(settings.player))
        .add("--piles", settings.piles)
        .add("--max-size", settings.maxSize);
    if (settings.sample) {
        line.add("--sample", *settings.sample);
    }
    return line.add("--seed", settings.seed).add(settings.programs).toString();
}

QString commandFor(const GauntletSettings& settings) {
    return CommandText("gauntlet")
        .add("--left", playerArgument(settings.players[0]))
        .add("--right", playerArgument(settings.players[1]))
        .addGames(settings)
        .toString();
}

QString commandFor(const SweepSettings& settings) {
    const TownSettings& town = settings.town;
    QStringList values;
    for (const std::uint64_t value : settings.values) {
        values << QString::number(value);
    }
    const PreferenceId mixed = town.mix.value_or(PreferenceMix{}).preference;
    CommandText line("sweep");
    line.add("--vary", qString(settings.varied == Varied::Mix
                                   ? builtInPreferences().at(mixed).name
                                   : variedNames().at(static_cast<std::size_t>(settings.varied))))
        .add("--values", values.join(','))
        .add("--replicates", settings.replicates);
    if (settings.varied != Varied::Kids) {
        line.add("--kids", town.kids);
    }
    if (settings.varied != Varied::Houses && town.houses) {
        line.add("--houses", *town.houses);
    }
    if (settings.varied != Varied::Rounds) {
        line.add("--rounds", town.rounds);
    }
    return line.add("--seed", town.seed).toString();
}

QString exactRateCommandFor(const AuditSettings& settings) {
    if (PlayerSpec(settings.player).builtIn) {
        return CommandText("odds")
            .add("--left", playerArgument(settings.player))
            .add("--piles", settings.piles)
            .add("--max-size", settings.maxSize)
            .toString();
    }
    if (!canAuditAll(settings.piles, settings.maxSize)) {
        throw InputError("No command gives this rate exactly: there are too many towers.");
    }
    return commandFor(settings);
}

QString commandFor(const TownSettings& settings) {
    CommandText line("halloween");
    line.add("--kids", settings.kids).add("--houses", settings.houseCount());
    if (settings.mix) {
        line.add("--mix", qString(mixText(*settings.mix)));
    }
    return line.add("--rounds", settings.rounds).add("--seed", settings.seed).toString();
}

QString townFileCommand(const QString& path, std::uint64_t rounds, std::uint64_t seed) {
    return CommandText("halloween")
        .add(path)
        .add("--rounds", rounds)
        .add("--seed", seed)
        .toString();
}

QString commandFor(const TowerNim& tower) {
    constexpr std::size_t mostPiles = 10'000;
    if (tower.isEmpty() || tower.getPiles().size() > mostPiles) {
        throw InputError(tower.isEmpty() ? "There are no sticks left to solve."
                                         : "This tower is too tall for a command line.");
    }
    return CommandText("solve").toString() + ' ' + qString(tower.toString());
}

} // namespace playbench
