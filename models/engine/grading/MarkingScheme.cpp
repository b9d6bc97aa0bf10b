#include "models/engine/grading/MarkingScheme.h"

#include "models/engine/files/OutputFile.h"
#include "models/engine/files/TextFile.h"
#include "rules/random/Random.h"
#include "rules/text/Text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <cmath>

namespace playbench {
namespace {

constexpr QLatin1StringView markingFormat("playbench-marking");
constexpr int markingVersion = 1;
constexpr qint64 largestMarking = 16 << 20;
constexpr double mostPoints = 1000;

[[noreturn]] void refuseKey(const QString& key, const QString& problem) {
    throw InputError(inQuotes(key.toStdString()) + ' ' + problem.toStdString());
}

/// A misspelt key would silently change marks, so none is passed over.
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

double numberUpTo(const QJsonValue& value, const QString& key, double most) {
    if (!value.isDouble() || value.toDouble() < 0 || value.toDouble() > most) {
        refuseKey(key, QString("must be a number from 0 to %1.").arg(most));
    }
    return value.toDouble();
}

void readParameters(const QJsonValue& value, MarkingScheme& marking) {
    const QJsonObject object = objectWith(value, "parameters", marking.settings.parameters.keys());
    for (const Exercise::Parameter& parameter : marking.exercise->parameters) {
        if (const QJsonValue number = object[parameter.key]; !number.isUndefined()) {
            marking.settings.parameters[parameter.key] =
                parameter.range.parse(number.toVariant().toString().toStdString());
        }
    }
}

std::vector<Threshold> readThresholds(const QJsonValue& value, const QString& rateKey) {
    std::vector<Threshold> tiers;
    for (const auto entry : arrayIn(value, "thresholds")) {
        const QJsonObject tier = objectWith(entry, "thresholds", QStringList{rateKey, "points"});
        const double points = numberUpTo(tier["points"], "points", mostPoints);
        if (points != std::floor(points)) {
            refuseKey("points", "of a threshold must be a whole number.");
        }
        tiers.push_back({numberUpTo(tier[rateKey], rateKey, 1), static_cast<int>(points)});
    }
    std::ranges::sort(tiers, {}, &Threshold::rate);
    if (!std::ranges::is_sorted(tiers, {}, &Threshold::points)) {
        refuseKey("thresholds", "must not give fewer points for a higher rate.");
    }
    return tiers;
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

QList<QStringList> readRows(const QJsonValue& value) {
    QList<QStringList> rows;
    QSet<QString> placed;
    for (const auto row : arrayIn(value, "rows")) {
        for (const QString& person : std::as_const(rows.emplace_back(textsIn(row, "rows")))) {
            if (placed.contains(person)) {
                refuseKey(person, "is listed twice in 'rows'.");
            }
            placed << person;
        }
    }
    return rows;
}

Decisions readDecisions(const QJsonValue& value, const QString& team, const QStringList& items) {
    const QJsonObject object =
        objectWith(value, team, QStringList{"overrides", "use", "accept", "accepted_code", "ids"});
    Decisions decisions;
    const QJsonObject overrides = objectWith(object["overrides"], team, items);
    for (const QString& item : overrides.keys()) {
        const QJsonObject entry =
            objectWith(overrides[item], item, QStringList{"points", "comment", "code"});
        decisions.overrides[item] = {
            numberUpTo(entry["points"], team + '.' + item + ".points", mostPoints),
            entry["comment"].toVariant().toString(), entry["code"].toString()};
    }
    if (!object["accept"].isBool() && object.contains("accept")) {
        refuseKey("accept", "must be true or false, without quotes.");
    }
    decisions.use = textsIn(object["use"], "use");
    decisions.accept = object["accept"].toBool();
    decisions.acceptedCode = object["accepted_code"].toString();
    decisions.ids = textsIn(object["ids"], "ids");
    return decisions;
}

QJsonObject decisionsJson(const Decisions& decisions) {
    QJsonObject overrides;
    for (const auto& [item, entry] : decisions.overrides.asKeyValueRange()) {
        QJsonObject json{{"points", entry.points}, {"comment", entry.comment}};
        if (!entry.code.isEmpty()) {
            json["code"] = entry.code;
        }
        overrides[item] = json;
    }
    QJsonObject json{{"overrides", overrides}, {"use", QJsonArray::fromStringList(decisions.use)}};
    if (decisions.accept) {
        json["accept"] = true;
        json["accepted_code"] = decisions.acceptedCode;
    }
    if (!decisions.ids.isEmpty()) {
        json["ids"] = QJsonArray::fromStringList(decisions.ids);
    }
    return json;
}

/// Qt's parser keeps the last of two equal keys, and would lose the decisions under the first.
void refuseRepeatedKeys(const QByteArray& validJson) {
    static const QRegularExpression token(R"re(("(?:[^"\\]++|\\.)*+")(\s*:)?|[{}])re");
    const QString text = validJson;
    QList<QSet<QString>> openObjects;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.capturedView() == u"{") {
            openObjects.emplace_back();
        } else if (match.capturedView() == u"}") {
            openObjects.removeLast();
        } else if (match.hasCaptured(2)) {
            const QString key =
                QJsonDocument::fromJson('[' + match.captured(1).toUtf8() + ']')[0].toString();
            if (openObjects.back().contains(key)) {
                refuseKey(
                    key, QString("is listed twice, the second time on line %1. Merge the two.")
                             .arg(QStringView(text).first(match.capturedStart()).count(u'\n') + 1));
            }
            openObjects.back() << key;
        }
    }
}

QJsonObject parseMarkingText(const QByteArray& bytes) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw InputError("line " + withCommas(lineAt(bytes, error.offset)) +
                         " is not valid JSON: " + error.errorString().toStdString() + ".");
    }
    const QJsonObject top = document.object();
    if (top["format"] != markingFormat) {
        throw InputError("it is not a marking file, which has \"format\": \"playbench-marking\".");
    }
    if (top["version"] != markingVersion) {
        throw InputError(
            top["version"].toDouble() > markingVersion
                ? "it is from a newer version of Playbench. Update Playbench to use it."
                : "'version' must be 1.");
    }
    refuseRepeatedKeys(bytes);
    return objectWith(
        top, "the file",
        QStringList{"format", "version", "parameters", "points", "thresholds", "teams", "rows"});
}

} // namespace

MarkingScheme::MarkingScheme(std::shared_ptr<const Exercise> forExercise)
    : exercise(std::move(forExercise)), settings{{}, exercise->thresholds} {
    for (const Exercise::Parameter& parameter : exercise->parameters) {
        settings.parameters[parameter.key] =
            parameter.key == "seed" ? drawSeed() : parameter.defaultValue;
    }
    for (const Exercise::Item& item : exercise->items) {
        points.insert(item.checks);
    }
}

void MarkingScheme::setRows(const QList<QStringList>& chosen) {
    for (const QStringList& people : chosen) {
        for (QStringList& row : rows) {
            row.removeIf([&](const QString& person) { return people.contains(person); });
        }
        rows << people;
    }
    rows.removeAll(QStringList());
}

double MarkingScheme::mostFor(const Exercise::Item& item) const {
    double most = item.checks.isEmpty() ? settings.pointsFor(1) : 0;
    for (const QString& check : item.checks.keys()) {
        most += points[check];
    }
    return most;
}

QStringList MarkingScheme::itemNames() const {
    QStringList names;
    std::ranges::transform(exercise->items, std::back_inserter(names), &Exercise::Item::name);
    return names;
}

double MarkingScheme::bestTotal() const {
    double total = 0;
    for (const Exercise::Item& item : exercise->items) {
        total += mostFor(item);
    }
    return total;
}

bool sameGradingInputs(const MarkingScheme& a, const MarkingScheme& b) {
    const auto usesTheSameFiles = [&](const QString& team) {
        return a.teams.value(team).use == b.teams.value(team).use;
    };
    return a.settings.parameters == b.settings.parameters &&
           std::ranges::equal(a.settings.thresholds, b.settings.thresholds, {}, &Threshold::rate,
                              &Threshold::rate) &&
           std::ranges::all_of(a.teams.keys() + b.teams.keys(), usesTheSameFiles);
}

MarkingScheme readMarking(const QString& path, const std::shared_ptr<const Exercise>& exercise) {
    try {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly) || file.size() > largestMarking) {
            throw InputError(file.isOpen() ? "it is larger than 16 MiB."
                                           : file.errorString().toStdString() + ".");
        }
        const QJsonObject top = parseMarkingText(decodeText(file.readAll()));
        MarkingScheme marking(exercise);
        readParameters(top["parameters"], marking);
        const QJsonObject points = objectWith(top["points"], "points", marking.points.keys());
        for (const QString& check : points.keys()) {
            marking.points[check] = numberUpTo(points[check], check, mostPoints);
        }
        if (top.contains("thresholds")) {
            marking.settings.thresholds = readThresholds(top["thresholds"], exercise->rateKey);
        }
        const QJsonObject teams = objectWith(top["teams"], "teams", std::nullopt);
        for (const QString& team : teams.keys()) {
            marking.teams[team] = readDecisions(teams[team], team, marking.itemNames());
        }
        marking.rows = readRows(top["rows"]);
        return marking;
    } catch (const InputError& error) {
        throw InputError("Cannot use the marking file '" + path.toStdString() +
                         "': " + error.what());
    }
}

void writeMarking(const QString& path, const MarkingScheme& marking) {
    QJsonObject parameters;
    for (const auto& [key, value] : marking.settings.parameters.asKeyValueRange()) {
        parameters[key] = static_cast<qint64>(value);
    }
    QJsonObject points;
    for (const auto& [check, value] : marking.points.asKeyValueRange()) {
        points[check] = value;
    }
    QJsonArray thresholds;
    for (const Threshold& tier : marking.settings.thresholds) {
        thresholds << QJsonObject{{marking.exercise->rateKey, tier.rate}, {"points", tier.points}};
    }
    QJsonObject teams;
    for (const auto& [team, decisions] : marking.teams.asKeyValueRange()) {
        teams[team] = decisionsJson(decisions);
    }
    QJsonObject top{{"format", markingFormat},  {"version", markingVersion},
                    {"parameters", parameters}, {"points", points},
                    {"thresholds", thresholds}, {"teams", teams}};
    if (!marking.rows.isEmpty()) {
        QJsonArray rows;
        std::ranges::transform(marking.rows, std::back_inserter(rows), &QJsonArray::fromStringList);
        top["rows"] = rows;
    }
    OutputFile file(path);
    file.write(QJsonDocument(top).toJson().toStdString());
    file.commit();
}

bool isMarkingFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           file.read(4096).contains(QByteArrayView(markingFormat));
}

double parsePoints(const QString& text) {
    static const QRegularExpression number(R"(^\d{1,4}([.,]\d{1,2})?$)");
    const double points = text.trimmed().replace(',', '.').toDouble();
    if (!number.match(text.trimmed()).hasMatch() || points > mostPoints) {
        throw InputError("Points are a number from 0 to 1,000, such as 7 or 7.5, not " +
                         inQuotes(text.toStdString()) + ".");
    }
    return points;
}

} // namespace playbench
