#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

/// Reads the JSON files that people edit by hand. Each function throws InputError, naming the line
/// or the key at fault. The caller adds the file's name.
namespace playbench {

/// Parses a JSON file's text, and checks that its "format" is `format` and its "version" is from 1
/// to `newestVersion`. `kind` names the file in messages, as in "a marking file".
QJsonObject parseJsonFile(const QByteArray& text, const QString& kind, const QString& format,
                          int newestVersion);

/// Reads a JSON file of up to 16 MiB, and checks its format and version as parseJsonFile does.
QJsonObject readJsonFile(const QString& path, const QString& kind, const QString& format,
                         int newestVersion);

/// Throws an InputError that gives the quoted key and then `problem`.
[[noreturn]] void refuseKey(const QString& key, const QString& problem);

/// Returns `value` as an object, which is empty if the value is missing. Throws InputError for
/// another type, or for a key not in `allowed`: a misspelt key would silently change marks.
QJsonObject objectWith(const QJsonValue& value, const QString& key,
                       const std::optional<QStringList>& allowed);

/// Returns `value` as an array, which is empty if it is missing. Throws InputError for another
/// type.
QJsonArray arrayIn(const QJsonValue& value, const QString& key);

/// Returns an array of strings or numbers as strings, or an empty list if it is missing. Throws
/// InputError for another type.
QStringList textsIn(const QJsonValue& value, const QString& key);

/// Returns `value` as a string, which is empty if it is missing. Throws InputError for another
/// type.
QString textIn(const QJsonValue& value, const QString& key);

/// Returns `value` as a bool, which is false if it is missing. Throws InputError for another type.
bool flagIn(const QJsonValue& value, const QString& key);

/// Returns `value` as a number. Throws InputError unless it is from `least` to `most`.
double numberBetween(const QJsonValue& value, const QString& key, double least, double most);

/// Returns `value` as a number. Throws InputError unless it is from 0 to `most`.
inline double numberUpTo(const QJsonValue& value, const QString& key, double most) {
    return numberBetween(value, key, 0, most);
}

} // namespace playbench
