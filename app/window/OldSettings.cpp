#include "app/window/OldSettings.h"

#include "models/support/SettingsStore.h"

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
    for (const QString field : {"vary", "values", "by", "by-values", "measure", "replicates",
                                "kids", "houses", "mix", "rounds", "seed"}) {
        if (const QVariant value = take("experiments/" + field); value.isValid()) {
            const QString text = value.toString();
            const bool isOldShare = field == "vary" && text.startsWith("Share of ");
            SettingsStore::setValue(
                "halloween/question/" + field,
                isOldShare ? QString("Preference %1, % of kids").arg(text.section(' ', 2)) : text);
        }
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
