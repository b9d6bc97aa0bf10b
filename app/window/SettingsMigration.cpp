#include "app/window/SettingsMigration.h"

#include "models/support/SettingsStore.h"

#include <QRegularExpression>

namespace playbench {
namespace {

constexpr int settingsVersion = 2; // Version 1 stored no version number.

/// Removes a value, and returns it.
QVariant take(const QString& key) {
    QVariant value = SettingsStore::value(key);
    if (value.isValid()) {
        SettingsStore::setValue(key, {});
    }
    return value;
}

void moveCheckFields() {
    for (const QString field : {"piles", "max-size"}) {
        if (const QVariant value = take("class/check-" + field); value.isValid()) {
            SettingsStore::setValue("check/tower-" + field, value);
        }
    }
}

void moveExperimentToQuestions() {
    QMap<QString, QString> sweep;
    for (const QString field : {"vary", "values", "by", "by-values", "measure", "replicates",
                                "kids", "houses", "mix", "rounds", "seed"}) {
        if (const QVariant value = take("experiments/" + field); value.isValid()) {
            sweep[field] = value.toString();
        }
    }
    if (!sweep.isEmpty()) { // Fields left at their defaults were not stored.
        sweep["measure"] = sweep.value("measure", "Change in satisfaction");
        sweep["vary"] =
            sweep.value("vary", "Houses")
                .replace(QRegularExpression("^Share of (.*)"), "Preference \\1, % of kids");
    }
    for (const auto& [field, value] : sweep.asKeyValueRange()) {
        SettingsStore::setValue("halloween/question/" + field, value);
    }
}

void moveTournamentFields() {
    const bool hadPlayers = SettingsStore::value("class/tournament-players").isValid();
    for (const QString field : {"players", "games", "seed", "piles", "max-size"}) {
        if (const QVariant value = take("class/tournament-" + field); value.isValid()) {
            SettingsStore::setValue("tournament/" + field, value);
        }
    }
    // In version 1 the graded teams played by default, as did the players perfect and random.
    if (const QVariant who = take("class/tournament-who"); who.isValid() || hadPlayers) {
        SettingsStore::setValue("tournament/class", who == "Only these" ? 0 : 1);
        if (!hadPlayers) {
            SettingsStore::setValue("tournament/players", "perfect\nrandom");
        }
    }
}

void turnTabsIntoPages() {
    enum OldTab { Grade, Check, Tournament };
    const int tab = SettingsStore::value("class/task").toInt() == Tournament
                        ? take("class/task").toInt()
                        : take("class/tab").toInt();
    if (tab != Grade && SettingsStore::value("view/page") == "class") {
        SettingsStore::setValue("view/page", tab == Check ? "check" : "tournament");
    }
}

/// Version 1 had no opponent levels. It stored "The computer", or only the opposing player.
void migrateOpponent() {
    const QVariant against = SettingsStore::value("nim/against");
    if (against == "The computer" ||
        (!against.isValid() && SettingsStore::value("nim/opponent").isValid())) {
        SettingsStore::setValue("nim/against", "Another player");
    }
}

/// Version 1 marked a download as Tower Nim if it had a marking file but no exercise.
void migrateExercises() {
    for (const QString& marking : SettingsStore::keysUnder("markings")) {
        const QString key = "exercises/" + marking.section('/', 1);
        if (!SettingsStore::value(key).isValid()) {
            SettingsStore::setValue(key, "tower-nim");
        }
    }
}

} // namespace

void migrateSettings() {
    if (SettingsStore::value("version").toInt() < settingsVersion) {
        moveCheckFields();
        moveExperimentToQuestions();
        moveTournamentFields();
        turnTabsIntoPages();
        migrateOpponent();
        migrateExercises();
        SettingsStore::setValue("version", settingsVersion);
    }
}

} // namespace playbench
