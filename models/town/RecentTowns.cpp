#include "models/town/RecentTowns.h"

#include "models/support/SettingsStore.h"

#include <QFileInfo>

namespace playbench {
namespace {

constexpr auto recentTownsSetting = "town/recent";

} // namespace

QStringList recentTowns() {
    return QSettings().value(recentTownsSetting).toStringList();
}

void addRecentTown(const QString& path) {
    constexpr qsizetype mostRecent = 8;
    if (!path.startsWith(':')) {
        QStringList paths = recentTowns();
        paths.prepend(QFileInfo(path).absoluteFilePath());
        paths.removeDuplicates();
        changeSetting(recentTownsSetting, paths.mid(0, mostRecent));
    }
}

} // namespace playbench
