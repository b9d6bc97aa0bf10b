#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

/// Reads the JSON files that people edit by hand. Each function throws InputError, naming the line
/// or the key at fault. The caller adds the file's name.
namespace playbench {

/// The text of a file whose "format" is this one, and whose "version" is from 1 to `newestVersion`.
/// `kind` is its name in a message, as "a marking file".
QJsonObject parseJsonFile(const QByteArray& text, const QString& kind, const QString& format,
                          int newestVersion);

/// The same from a file of up to 16 MiB.
QJsonObject readJsonFile(const QString& path, const QString& kind, const QString& format,
                         int newestVersion);

[[noreturn]] void refuseKey(const QString& key, const QString& problem);

/// A misspelt key would silently change marks, so none is passed over. These five take a missing
/// value as an empty one.
QJsonObject objectWith(const QJsonValue& value, const QString& key,
                       const std::optional<QStringList>& allowed);
QJsonArray arrayIn(const QJsonValue& value, const QString& key);
QStringList textsIn(const QJsonValue& value, const QString& key);
QString textIn(const QJsonValue& value, const QString& key);
bool flagIn(const QJsonValue& value, const QString& key);

double numberBetween(const QJsonValue& value, const QString& key, double least, double most);

inline double numberUpTo(const QJsonValue& value, const QString& key, double most) {
    return numberBetween(value, key, 0, most);
}

} // namespace playbench
