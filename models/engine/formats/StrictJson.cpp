#include "models/engine/formats/StrictJson.h"

#include "models/engine/formats/JsonSyntax.h"
#include "models/engine/formats/TextFile.h"
#include "models/engine/text/RulesText.h"

#include <QFile>

namespace playbench {

QJsonObject parseJsonFile(const QByteArray& text, const QString& kind, const QString& format,
                          int newestVersion) {
    const QJsonDocument document = parseJson(text);
    if (document["format"] != format) {
        throw inputError(QString("It is not %1, which has \"format\": \"%2\".").arg(kind, format));
    }
    if (document["version"].toDouble() > newestVersion) {
        throw InputError("It is from a newer version of Playbench. Update Playbench to use it.");
    }
    if (document["version"].toInt() < 1) {
        refuseKey("version", "must be 1, without quotes.");
    }
    return document.object();
}

QJsonObject readJsonFile(const QString& path, const QString& kind, const QString& format,
                         int newestVersion) {
    constexpr qint64 largestFile = 16 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() > largestFile) {
        throw inputError(file.isOpen() ? "It is larger than 16 MiB." : file.errorString() + ".");
    }
    return parseJsonFile(decodeText(file.readAll()), kind, format, newestVersion);
}

void refuseKey(const QString& key, const QString& problem) {
    throw inputError(inQuotes(key) + ' ' + problem);
}

QJsonObject objectWith(const QJsonValue& value, const QString& key,
                       const std::optional<QStringList>& allowed) {
    if (!value.isObject() && !value.isUndefined()) {
        refuseKey(key, "must be an object, in { }.");
    }
    QJsonObject object = value.toObject();
    for (const QString& name : allowed ? object.keys() : QStringList()) {
        if (!allowed->contains(name)) {
            refuseKey(name, "is not known in '" + key + "'. The keys there are " +
                                allowed->join(", ") + ".");
        }
    }
    return object;
}

QJsonArray arrayIn(const QJsonValue& value, const QString& key) {
    if (!value.isArray() && !value.isUndefined()) {
        refuseKey(key, "must be a list, in [ ].");
    }
    return value.toArray();
}

double numberBetween(const QJsonValue& value, const QString& key, double least, double most) {
    if (!value.isDouble() || value.toDouble() < least || value.toDouble() > most) {
        refuseKey(key, QString("must be a number from %1 to %2.").arg(least).arg(most));
    }
    return value.toDouble();
}

QStringList textsIn(const QJsonValue& value, const QString& key) {
    QStringList texts;
    for (const auto entry : arrayIn(value, key)) {
        if (!entry.isString() && !entry.isDouble()) {
            refuseKey(key, "must be a list of texts, in quotes.");
        }
        texts << entry.toVariant().toString();
    }
    return texts;
}

QString textIn(const QJsonValue& value, const QString& key) {
    if (!value.isString() && !value.isUndefined()) {
        refuseKey(key, "must be a text, in quotes.");
    }
    return value.toString();
}

bool flagIn(const QJsonValue& value, const QString& key) {
    if (!value.isBool() && !value.isUndefined()) {
        refuseKey(key, "must be true or false, without quotes.");
    }
    return value.toBool();
}

} // namespace playbench
