#pragma once

#include <QSettings>

namespace playbench {

/// Stores the values, and removes each key whose value is invalid, with all under it.
/// On a disk with no room it changes nothing, and returns false.
bool changeSettings(QSettings& file, const QVariantMap& changes);

/// The same, for one value in the user's own settings.
void changeSetting(const QString& key, const QVariant& value);

} // namespace playbench
