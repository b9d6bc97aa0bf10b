#include "models/engine/exercises/junit/ExerciseDraft.h"

#include "models/engine/exercises/junit/JUnitJars.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/java/JavaCompiler.h"
#include "models/engine/text/RulesText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

bool isTestCode(const JavaSource& source) {
    static const QRegularExpression testFolder("(^|/)src/test/");
    return source.path.contains(testFolder) || !junitVersionsIn({source}).empty();
}

/// An interface, an exception or a plain enum has nothing for a student to write.
bool hasMethodBodies(const JavaSource& source) {
    return !(source.outline.methods - QSet<QString>{"<init>"}).isEmpty();
}

/// Returns "Counter" for "CounterTest" or "TestCounter", and an empty string for other names.
QString subjectOf(const QString& testClass) {
    static const QRegularExpression name(R"(^(?|(.+?)Tests?|Test(\p{Lu}.*))$)");
    return name.match(testClass).captured(1);
}

/// Returns the classes that tests are named after, and those with method bodies that tests use.
QStringList typesUnderTest(const std::vector<JavaSource>& tests,
                           const std::vector<JavaSource>& others) {
    QSet<QString> named;
    QStringList subjects;
    for (const JavaSource& test : tests) {
        named += test.outline.names;
        subjects << subjectOf(test.fileType());
    }
    QStringList types;
    QStringList present;
    for (const JavaSource& source : others) {
        const QString type = source.fileType();
        present << type;
        if (subjects.contains(type) || (named.contains(type) && hasMethodBodies(source))) {
            types << type;
        }
    }
    // The folder may hold no solution.
    for (const QString& subject : subjects) {
        if (!subject.isEmpty() && named.contains(subject) && !present.contains(subject)) {
            types << subject;
        }
    }
    types.removeDuplicates();
    return types;
}

} // namespace

QByteArray ExerciseDraft::text() const {
    QByteArrayList lines;
    for (const char* key : {"format", "version", "files", "data", "disabled_tests"}) {
        if (file.contains(key)) {
            const QByteArray pair =
                QJsonDocument(QJsonObject{{key, file[key]}}).toJson(QJsonDocument::Compact);
            lines << "  " + pair.sliced(1).chopped(1).replace("\":", "\": ");
        }
    }
    return "{\n" + lines.join(",\n") + "\n}\n";
}

std::optional<ExerciseDraft> draftExercise(const QString& folder) {
    std::vector<JavaSource> sources;
    QStringList otherFiles;
    if (QFileInfo(folder).isDir()) {
        walkPath(folder, [&](const WalkedFile& entry) {
            if (isResource(entry.path) || entry.isLink) {
                return;
            }
            if (entry.path.endsWith(".java")) {
                sources.emplace_back(entry.path, entry.read(largestSourceFile).value_or(""));
            } else {
                otherFiles << entry.path;
            }
        });
    }
    if (junitVersionsIn(sources).empty()) {
        return std::nullopt;
    }
    JavaCompiler().outline(sources, Confinement::Unconfined, {}); // it only parses
    std::vector<JavaSource> tests;
    std::vector<JavaSource> others;
    std::ranges::partition_copy(sources, std::back_inserter(tests), std::back_inserter(others),
                                isTestCode);

    const QStringList files =
        typesUnderTest(tests, others).replaceInStrings(QRegularExpression("(.+)"), "\\1.java");
    if (files.isEmpty()) {
        throw inputError("The tests in '" + folder +
                         "' use no class of that folder, so it is not clear what students hand in. "
                         "Put your solution there, and try again.");
    }
    ExerciseDraft draft{{{"format", "playbench-exercise"},
                         {"version", 1},
                         {"files", QJsonArray::fromStringList(files)}},
                        {QObject::tr("Students hand in %1, which the tests use. If you provide one "
                                     "of these, take it out of \"files\".")
                             .arg(files.join(", "))}};
    if (const QStringList data = filesNamedIn(sources, otherFiles); !data.isEmpty()) {
        draft.file["data"] = QJsonArray::fromStringList(data);
        draft.choices << QObject::tr("Students' code can read %1, which your code names. If the "
                                     "tests write one of these, take it out of \"data\".")
                             .arg(data.join(", "));
    }
    if (std::ranges::any_of(tests, [](const JavaSource& test) {
            return test.outline.names.intersects({"Disabled", "Ignore"});
        })) {
        draft.file["disabled_tests"] = "run";
        draft.choices << QObject::tr("Disabled tests will run and count. To leave them out, set "
                                     "\"disabled_tests\" to \"skip\".");
    }
    return draft;
}

} // namespace playbench
