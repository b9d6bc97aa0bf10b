#include "models/engine/exercises/junit/ExerciseFile.h"

#include "models/engine/formats/StrictJson.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/engine/text/RulesText.h"

#include <QDir>
#include <QRegularExpression>

namespace playbench {
namespace {

constexpr Range testTimeRange{"'seconds_per_test'", 1, 600};

QStringList readTypes(const QJsonValue& value) {
    static const QRegularExpression javaFile(R"(^(?:.*[/\\])?([\p{L}_$][\p{L}\p{N}_$]*)\.java$)");
    QStringList types;
    for (const QString& file : textsIn(value, "files")) {
        const QString type = javaFile.match(file).captured(1);
        if (type.isEmpty() || types.contains(type)) {
            refuseKey(file, type.isEmpty() ? "in 'files' is not the name of a Java file, such as "
                                             "Counter.java. Other files go in 'also_required'."
                                           : "is listed twice in 'files'.");
        }
        types << type;
    }
    if (types.isEmpty()) {
        refuseKey("files",
                  "must list the Java files that students hand in, as in [\"Counter.java\"].");
    }
    return types;
}

QStringList readDataPaths(const QJsonValue& value) {
    QStringList paths;
    for (const QString& written : textsIn(value, "data")) {
        const QString path = QDir::cleanPath(QString(written).replace('\\', '/'));
        if (QDir::isAbsolutePath(path) ||
            QStringList{"", ".", ".."}.contains(path.section('/', 0, 0))) {
            refuseKey(written,
                      "in 'data' must be a file or a folder inside the exercise's folder.");
        }
        paths << path;
    }
    return paths;
}

ExerciseFile::Item readItem(const QJsonValue& value) {
    const QJsonObject object = objectWith(
        value, "items", QStringList{"name", "points", "tests", "hint", "description", "by_hand"});
    const QString name = textIn(object["name"], "name").trimmed();
    if (name.isEmpty()) {
        refuseKey("name", "is missing from one of the items.");
    }
    ExerciseFile::Item item{name, numberUpTo(object["points"], name + ".points", mostPoints),
                            textsIn(object["tests"], name + ".tests"),
                            textIn(object["hint"], name + ".hint"),
                            textIn(object["description"], name + ".description")};
    if (flagIn(object["by_hand"], name + ".by_hand") != item.tests.isEmpty()) {
        refuseKey(name, item.tests.isEmpty()
                            ? "names no test. List its 'tests', or give it \"by_hand\": true."
                            : "has both 'tests' and 'by_hand'. Keep one.");
    }
    return item;
}

} // namespace

ExerciseFile::ExerciseFile(const QString& folder) {
    const QString path = QDir(folder).filePath(exerciseFileName);
    try {
        read(path);
    } catch (const InputError& error) {
        throw inputError("Cannot use '" + path + "': " + messageOf(error));
    }
}

void ExerciseFile::read(const QString& path) {
    const QJsonObject top =
        objectWith(readJsonFile(path, "an exercise file", "playbench-exercise", 1), "the file",
                   QStringList{"format", "version", "title", "files", "items", "also_required",
                               "seconds_per_test", "data", "disabled_tests"});
    title = textIn(top["title"], "title").simplified();
    types = readTypes(top["files"]);
    alsoRequired = textsIn(top["also_required"], "also_required");
    data = readDataPaths(top["data"]);
    if (top.contains("disabled_tests")) {
        const QString choice = top["disabled_tests"].toString();
        if (choice != "run" && choice != "skip") {
            refuseKey("disabled_tests", R"(must be "run" or "skip".)");
        }
        disabledTests = choice == "run" ? DisabledTests::Run : DisabledTests::Skip;
    }
    if (const QJsonValue seconds = top["seconds_per_test"]; !seconds.isUndefined()) {
        testTimeout =
            std::chrono::seconds(parseNumber(testTimeRange, seconds.toVariant().toString()));
    }
    for (const auto entry : arrayIn(top["items"], "items")) {
        Item item = readItem(entry);
        if (std::ranges::count(items, item.name, &Item::name) > 0) {
            refuseKey(item.name, "is the name of two items.");
        }
        items.push_back(std::move(item));
    }
    if (top.contains("items") && items.empty()) {
        refuseKey("items", "is empty. List the items, or leave it out to make each test an item.");
    }
}

} // namespace playbench
