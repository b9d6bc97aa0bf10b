#include "app/window/OldSettings.h"

#include "models/support/SettingsStore.h"

#include <QRegularExpression>

namespace playbench {

void migrateSettings() {
    const auto take = [](const QString& key) {
        QVariant value = SettingsStore::value(key);
        if (value.isValid()) {
            SettingsStore::setValue(key, {});
        }
        return value;
    };
    for (const QString field : {"piles", "max-size"}) {
        if (const QVariant value = take("class/check-" + field); value.isValid()) {
            SettingsStore::setValue("check/tower-" + field, value);
        }
    }
    QMap<QString, QString> sweep;
    for (const QString field : {"vary", "values", "by", "by-values", "measure", "replicates",
                                "kids", "houses", "mix", "rounds", "seed"}) {
        if (const QVariant value = take("experiments/" + field); value.isValid()) {
            sweep[field] = value.toString();
        }
    }
    if (!sweep.isEmpty()) { // what was never changed was never stored
        sweep["measure"] = sweep.value("measure", "Change in satisfaction");
        sweep["vary"] =
            sweep.value("vary", "Houses")
                .replace(QRegularExpression("^Share of (.*)"), "Preference \\1, % of kids");
    }
    for (const auto& [field, value] : sweep.asKeyValueRange()) {
        SettingsStore::setValue("halloween/question/" + field, value);
    }
    enum OldTab { Grade, Check, Tournament };
    const int tab = take("class/tab").toInt();
    if (tab == Tournament) {
        SettingsStore::setValue("class/task", Tournament);
    } else if (tab == Check && SettingsStore::value("view/page") == "class") {
        SettingsStore::setValue("view/page", "check");
    }
}

} // namespace playbench
