#include "models/engine/exercises/junit/JUnitExercise.h"

#include "models/engine/exercises/junit/JUnitChecks.h"
#include "models/engine/exercises/junit/JUnitJars.h"
#include "models/engine/exercises/junit/TestOutcomes.h"
#include "models/engine/grading/marks/Grader.h"
#include "models/engine/text/Wording.h"

#include <QDir>

namespace playbench {
namespace {

void requireModelPasses(const Exercise& exercise, const JUnitSuite& suite, JavaCompiler& compiler,
                        Confinement confinement, const JobControl& control) {
    constexpr qsizetype mostShown = 5;
    Upload upload{"model", suite.model};
    Submission model;
    model.takeFilesFrom(upload);
    MarkingScheme marking(std::make_shared<const Exercise>(exercise));
    marking.settings.confinement = confinement;
    const Assessment assessment = assess(model, marking, compiler, control);
    QStringList losses;
    QSet<QString> causes;
    qsizetype lostItems = 0;
    for (const auto& [item, outcome] : assessment.checks.asKeyValueRange()) {
        lostItems += outcome.passed() ? 0 : 1;
        if (!outcome.passed() && !causes.contains(outcome.summary)) {
            causes << outcome.summary;
            losses << "  " + item + ": " + outcome.summary;
        }
    }
    if (losses.isEmpty()) {
        return;
    }
    QString message =
        QObject::tr(
            "The model solution loses points, on %1. Correct the solution or the tests.\n%2")
            .arg(countText(lostItems, "item"), losses.mid(0, mostShown).join('\n'));
    if (std::ranges::any_of(suite.items, [&](const JUnitSuite::Item& item) {
            return !assessment.checks.value(item.name).passed() &&
                   std::ranges::any_of(item.found, &JUnitTest::isDisabled);
        })) {
        message += '\n' + QObject::tr("Disabled tests count too. To leave them out, set "
                                      "\"disabled_tests\" to \"skip\" in exercise.json.");
    }
    if (assessment.dependsOnTiming) {
        message += '\n' + QObject::tr("If it only needs more time, raise \"seconds_per_test\".");
    }
    const QStringList named = filesNamedIn(suite.testSources, suite.data.unlisted) +
                              filesNamedIn(suite.model, suite.data.unlisted);
    for (const QString& file : suite.data.unlisted) {
        if (named.contains(file) || losses.join(' ').contains(file.section('/', -1))) {
            message += '\n' + unlistedFileText(file);
        }
    }
    throw inputError(message);
}

Exercise exerciseOf(const ExerciseFolder& folder, const std::shared_ptr<const JUnitSuite>& suite,
                    const JavaLibraries& libraries) {
    const QString name = QDir(folder.path).dirName();
    Exercise exercise{.name = name,
                      .title = folder.file.title.isEmpty() ? name : folder.file.title,
                      .folder = suite->isBuiltIn ? QString() : folder.path,
                      .kit = {},
                      .parts = {junitPart(suite)},
                      .items = {},
                      .libraries = libraries,
                      .alsoRequired = folder.file.alsoRequired,
                      .warnings = suite->warnings,
                      .stamp = suite->stamp};
    for (const JUnitSuite::Item& item : suite->items) {
        exercise.items.push_back(
            {item.name, item.description, {{item.name, item.points}}, item.found.empty()});
    }
    for (const JavaSource& source : suite->testSources) {
        // selectSources needs only the names, to skip a student's copies of these classes.
        for (const QString& type : source.outline.types) {
            exercise.kit[type + ".java"] = {};
        }
        exercise.projectFolders << source.outline.package.split('.');
        if (source.text.contains("comp1110.universe")) {
            exercise.keptEndings = pictureEndings;
        }
    }
    for (const JavaSource& source : suite->optionalSources) {
        exercise.projectFolders << source.outline.package.split('.');
    }
    for (const QString& package : suite->homes) {
        exercise.projectFolders << package.split('.');
    }
    exercise.projectFolders << "test" << "tests";
    // Allow for a sleeping test, which takes three times as long in wall-clock time and forces a
    // new JVM, and for a second run of a test that misses a JUnit timeout.
    exercise.timeCap = [cap = std::chrono::minutes(2) +
                              std::ssize(suite->tests) * 8 *
                                  (suite->testTimeout + std::chrono::seconds(2))](
                           const GradingSettings&) { return cap; };
    return exercise;
}

} // namespace

Exercise junitExercise(const QString& path, const std::vector<Jar>& moreJars,
                       const QString& jdkFolder, Confinement confinement,
                       const JobControl& control) {
    ExerciseFolder folder(path);
    try {
        if (isSystemPath(path)) {
            throw InputError("It is in a system folder, which students' code can read. Move it to "
                             "a folder of your own.");
        }
        JavaLibraries libraries = librariesOf(folder, moreJars);
        libraries.jdkFolder = jdkFolder;
        JavaCompiler compiler(libraries);
        const auto suite =
            std::make_shared<const JUnitSuite>(folder, compiler, confinement, control);
        Exercise exercise = exerciseOf(folder, suite, compiler.libraries());
        if (suite->model.empty()) {
            return exercise;
        }
        requireModelPasses(exercise, *suite, compiler, confinement, control);
        if (exercise.folder.isEmpty()) {
            return exercise; // the built-in exercises are known to give blank work no points
        }
        if (const QStringList free = testsPassedByBlankWork(*suite, compiler, confinement, control);
            !free.isEmpty()) {
            exercise.warnings
                << QObject::tr("Even a class whose methods only throw passes these tests: %1.")
                       .arg(shortList(free, 8));
        }
        return exercise;
    } catch (const InputError& error) {
        throw inputError("Nobody was marked, because the exercise '" + QDir(path).dirName() +
                         "' cannot be used. " + messageOf(error));
    }
}

} // namespace playbench
