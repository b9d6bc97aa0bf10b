#include "models/engine/grading/marks/MarkingJson.h"

#include "models/engine/files/OutputFile.h"
#include "models/engine/formats/StrictJson.h"
#include "models/engine/formats/TextFile.h"
#include "models/engine/text/RulesText.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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
                parseNumber(parameter.range, number.toVariant().toString());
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

/// Reads a list of {"points": 2, `textKey`: "..."}.
QList<NamedPoints> readNamedPoints(const QJsonValue& value, const QString& key,
                                   const QString& textKey, double least) {
    QList<NamedPoints> list;
    for (const auto entry : arrayIn(value, key)) {
        const QJsonObject object = objectWith(entry, key, QStringList{"points", textKey});
        list.append({numberBetween(object["points"], key + ".points", least, mostPoints),
                     textIn(object[textKey], textKey)});
        if (list.back().text.trimmed().isEmpty()) {
            refuseKey(textKey, "is missing from an entry of '" + key + "'.");
        }
    }
    return list;
}

QJsonArray namedPointsJson(const QList<NamedPoints>& list, const QString& textKey) {
    QJsonArray array;
    for (const NamedPoints& entry : list) {
        array << QJsonObject{{"points", entry.points}, {textKey, entry.text}};
    }
    return array;
}

/// Copies the keys of `more` that are not empty or false, to keep a hand-edited file short.
void addUnlessEmpty(QJsonObject& object, const QJsonObject& more) {
    // Compare as QJsonValues, since in Qt 6.8 any non-array value equals a bare QJsonArray().
    const QJsonArray empties{false, "", QJsonArray(), QJsonObject()};
    for (const QString& key : more.keys()) {
        if (const QJsonValue value = more[key]; !empties.contains(value)) {
            object[key] = value;
        }
    }
}

SeenWork readSeen(const QJsonValue& value) {
    const QJsonObject object = objectWith(value, "seen", QStringList{"work", "new", "changed"});
    SeenWork seen{{}, textsIn(object["new"], "new"), textsIn(object["changed"], "changed")};
    const QJsonObject work = objectWith(object["work"], "work", std::nullopt);
    for (const QString& person : work.keys()) {
        seen.fingerprints[person] = textIn(work[person], person);
    }
    return seen;
}

template <typename Value>
QJsonObject mapJson(const QMap<QString, Value>& map) {
    QJsonObject object;
    for (const auto& [key, value] : map.asKeyValueRange()) {
        object[key] = value;
    }
    return object;
}

QJsonObject seenJson(const SeenWork& seen) {
    QJsonObject json;
    addUnlessEmpty(json, {{"work", mapJson(seen.fingerprints)},
                          {"new", QJsonArray::fromStringList(seen.added)},
                          {"changed", QJsonArray::fromStringList(seen.changed)}});
    return json;
}

Decisions readDecisions(const QJsonValue& value, const QString& team, const QStringList& items) {
    const QJsonObject object =
        objectWith(value, team,
                   QStringList{"overrides", "use", "accept", "accepted_code", "ids", "excused",
                               "adjustments", "comment", "work", "partners"});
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
    decisions.isExcused = flagIn(object["excused"], "excused");
    decisions.adjustments =
        readNamedPoints(object["adjustments"], "adjustments", "reason", -mostPoints);
    decisions.comment = textIn(object["comment"], "comment");
    decisions.work = textIn(object["work"], "work");
    if (object.contains("partners")) {
        decisions.partners = textsIn(object["partners"], "partners");
    }
    return decisions;
}

QJsonObject decisionsJson(const Decisions& decisions) {
    QJsonObject overrides;
    for (const auto& [item, entry] : decisions.overrides.asKeyValueRange()) {
        QJsonObject json{{"points", entry.points}, {"comment", entry.comment}};
        addUnlessEmpty(json, {{"code", entry.code}});
        overrides[item] = json;
    }
    QJsonObject json{{"overrides", overrides}, {"use", QJsonArray::fromStringList(decisions.use)}};
    addUnlessEmpty(json, {{"accept", decisions.accept},
                          {"accepted_code", decisions.acceptedCode},
                          {"ids", QJsonArray::fromStringList(decisions.ids)},
                          {"excused", decisions.isExcused},
                          {"adjustments", namedPointsJson(decisions.adjustments, "reason")},
                          {"comment", decisions.comment},
                          {"work", decisions.work}});
    if (decisions.partners) {
        json["partners"] = QJsonArray::fromStringList(*decisions.partners);
    }
    return json;
}

/// Brings a file of any earlier release up to today's form.
QJsonObject migratedMarking(QJsonObject top) {
    if (!top.contains("exercise")) {
        top["exercise"] = "tower-nim";
    }
    return top;
}

QJsonObject readMarkingJson(const QString& path) {
    return objectWith(
        migratedMarking(readJsonFile(path, "a marking file", markingFormat, markingVersion)),
        "the file",
        QStringList{"format", "version", "exercise", "exercise_folder", "exercise_files",
                    "parameters", "points", "thresholds", "teams", "rows", "late_penalty",
                    "style_penalty", "by_hand", "marks_without_work", "seen"});
}

/// A folder may be moved, so it is known by its name and by the files that it asks for.
void requireSameExercise(const QJsonObject& top, const Exercise& exercise) {
    const auto describe = [](const QString& name, const QStringList& files) {
        return "'" + name + "'" + (files.isEmpty() ? "" : " (" + files.join(", ") + ")");
    };
    const QString theirs = describe(textIn(top["exercise"], "exercise"),
                                    textsIn(top["exercise_files"], "exercise_files"));
    const QString ours =
        describe(exercise.name, exercise.folder.isEmpty() ? QStringList() : exercise.files());
    if (theirs != ours) {
        throw inputError(
            QString("it was made for the exercise %1, and this is %2. Use another marking file.")
                .arg(theirs, ours));
    }
}

QJsonObject exerciseJson(const Exercise& exercise) {
    QJsonObject json{{"exercise", exercise.name}};
    if (!exercise.folder.isEmpty()) {
        json["exercise_folder"] = exercise.folder;
        json["exercise_files"] = QJsonArray::fromStringList(exercise.files());
    }
    return json;
}

} // namespace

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
        if (top.contains("late_penalty")) {
            marking.latePenalty = Penalty::parse(top["late_penalty"].toVariant().toString());
        }
        if (top.contains("style_penalty")) {
            marking.stylePenalty = Penalty::parse(top["style_penalty"].toVariant().toString());
        }
        marking.setHandItems(readNamedPoints(top["by_hand"], "by_hand", "name", 0));
        const QJsonObject given =
            objectWith(top["marks_without_work"], "marks_without_work", std::nullopt);
        for (const QString& id : given.keys()) {
            marking.marksWithoutWork[id] = numberUpTo(given[id], id, mostPoints);
        }
        marking.seen = readSeen(top["seen"]);
        const QJsonObject teams = objectWith(top["teams"], "teams", std::nullopt);
        for (const QString& team : teams.keys()) {
            marking.teams[team] = readDecisions(teams[team], team, marking.itemNames());
        }
        marking.rows = readRows(top["rows"]);
        return marking;
    } catch (const InputError& error) {
        throw inputError("Cannot use the marking file '" + path + "': " + messageOf(error));
    }
}

QString exerciseOfMarking(const QString& path) {
    if (!QFileInfo::exists(path)) {
        return {};
    }
    try {
        const QJsonObject top = readMarkingJson(path);
        const QString folder = textIn(top["exercise_folder"], "exercise_folder");
        return folder.isEmpty() ? textIn(top["exercise"], "exercise")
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
    QJsonArray rows;
    std::ranges::transform(marking.rows, std::back_inserter(rows), &QJsonArray::fromStringList);
    const Penalty& penalty = marking.latePenalty;
    addUnlessEmpty(top, {{"rows", rows},
                         {"late_penalty", penalty.amount > 0 ? penalty.toString() : QString()},
                         {"style_penalty",
                          marking.stylePenalty ? marking.stylePenalty->toString() : QString()},
                         {"by_hand", namedPointsJson(marking.handItems, "name")},
                         {"marks_without_work", mapJson(marking.marksWithoutWork)},
                         {"seen", seenJson(marking.seen)}});
    OutputFile file(path);
    file.write(QJsonDocument(top).toJson());
    file.commit();
}

bool isMarkingFile(const QString& path) {
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
    return QString(decoderFor(start).decode(start)).contains(markingFormat);
}

} // namespace playbench
