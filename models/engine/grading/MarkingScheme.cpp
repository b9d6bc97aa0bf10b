#include "models/engine/grading/MarkingScheme.h"

#include "models/engine/files/OutputFile.h"
#include "models/engine/files/StrictJson.h"
#include "rules/random/Random.h"
#include "rules/text/Text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <cmath>

namespace playbench {
namespace {

constexpr QLatin1StringView markingFormat("playbench-marking");
constexpr int markingVersion = 1;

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
    decisions.use = textsIn(object["use"], "use");
    decisions.accept = flagIn(object["accept"], "accept");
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

QJsonObject readMarkingJson(const QString& path) {
    return objectWith(
        readJsonFile(path, "a marking file", markingFormat, markingVersion), "the file",
        QStringList{"format", "version", "exercise", "exercise_folder", "exercise_files",
                    "parameters", "points", "thresholds", "teams", "rows"});
}

QString exerciseNameIn(const QJsonObject& top) {
    return top.contains("exercise") ? textIn(top["exercise"], "exercise") : firstExerciseName;
}

/// A folder may be moved, so it is known by its name and by the files that it asks for.
void requireSameExercise(const QJsonObject& top, const Exercise& exercise) {
    const auto describe = [](const QString& name, const QStringList& files) {
        return "'" + name + "'" + (files.isEmpty() ? "" : " (" + files.join(", ") + ")");
    };
    const QString theirs =
        describe(exerciseNameIn(top), textsIn(top["exercise_files"], "exercise_files"));
    const QString ours =
        describe(exercise.name, exercise.folder.isEmpty() ? QStringList() : exercise.files());
    if (theirs != ours) {
        throw InputError(
            QString("it was made for the exercise %1, and this is %2. Use another marking file.")
                .arg(theirs, ours)
                .toStdString());
    }
}

QJsonObject exerciseJson(const Exercise& exercise) {
    QJsonObject json;
    if (exercise.name != firstExerciseName || !exercise.folder.isEmpty()) {
        json["exercise"] = exercise.name;
    }
    if (!exercise.folder.isEmpty()) {
        json["exercise_folder"] = exercise.folder;
        json["exercise_files"] = QJsonArray::fromStringList(exercise.files());
    }
    return json;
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
    return std::round(100 * total) / 100;
}

double MarkingScheme::outOf() const {
    const std::vector<Threshold>& tiers = settings.thresholds;
    return bestTotal() -
           (tiers.size() < 2 ? 0 : tiers.back().points - tiers[tiers.size() - 2].points);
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
        const QJsonObject top = readMarkingJson(path);
        requireSameExercise(top, *exercise);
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

QString exerciseOfMarking(const QString& path) {
    try {
        const QJsonObject top = readMarkingJson(path);
        const QString folder = textIn(top["exercise_folder"], "exercise_folder");
        return folder.isEmpty() ? exerciseNameIn(top)
                                : QFileInfo(path).absoluteDir().absoluteFilePath(folder);
    } catch (const InputError&) {
        return {}; // readMarking says why
    }
}

void writeMarking(const QString& path, const MarkingScheme& marking) {
    QJsonObject parameters;
    for (const auto& [key, value] : marking.settings.parameters.asKeyValueRange()) {
        parameters[key] = static_cast<qint64>(value);
    }
    QJsonObject points;
    // An instructor's own exercise keeps its points in its folder, where a later change must count.
    const QMap<QString, double> inFolder = marking.exercise->folder.isEmpty()
                                               ? QMap<QString, double>()
                                               : MarkingScheme(marking.exercise).points;
    for (const auto& [check, value] : marking.points.asKeyValueRange()) {
        if (inFolder.value(check, -1) != value) {
            points[check] = value;
        }
    }
    QJsonArray thresholds;
    for (const Threshold& tier : marking.settings.thresholds) {
        thresholds << QJsonObject{{marking.exercise->rateKey, tier.rate}, {"points", tier.points}};
    }
    QJsonObject teams;
    for (const auto& [team, decisions] : marking.teams.asKeyValueRange()) {
        teams[team] = decisionsJson(decisions);
    }
    QJsonObject top = exerciseJson(*marking.exercise);
    top["format"] = markingFormat;
    top["version"] = markingVersion;
    top["points"] = points;
    top["teams"] = teams;
    if (!marking.exercise->parameters.empty()) {
        top["parameters"] = parameters;
        top["thresholds"] = thresholds;
    }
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
