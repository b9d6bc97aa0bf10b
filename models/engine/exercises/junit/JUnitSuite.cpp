#include "models/engine/exercises/junit/JUnitSuite.h"

#include "models/engine/exercises/junit/JUnitJars.h"
#include "models/engine/exercises/junit/WorkFiles.h"
#include "models/engine/files/Cache.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/java/Jdk.h"
#include "models/engine/text/Wording.h"

#include <QJsonArray>
#include <QObject>

namespace playbench {
namespace {

[[noreturn]] void refuseSuite(const QString& cause) {
    throw inputError(printable(cause));
}

/// An item may name a test, with or without its package, or a whole class of tests.
bool isNamedBy(const QString& written, const JUnitTest& test) {
    return std::ranges::any_of(QStringList{test.name(), test.fullName()}, [&](const QString& name) {
        return (name + '.').startsWith(written + '.');
    });
}

/// Returns whether the file is under src/test, but in a package that has no tests.
bool isTestHelper(const JavaSource& source, const std::vector<JavaSource>& all) {
    return ('/' + source.path).contains("/src/test/") &&
           std::ranges::none_of(all, [&](const JavaSource& other) {
               return other.outline.package == source.outline.package &&
                      other.outline.names.contains("Test");
           });
}

/// Removes disabled tests if exercise.json says to skip them. Throws InputError if it does not say,
/// because a wrong guess would change every mark.
void dropDisabled(std::vector<JUnitTest>& tests, ExerciseFile::DisabledTests choice) {
    QStringList disabled;
    for (const JUnitTest& test : tests) {
        if (test.isDisabled) {
            disabled << test.name();
        }
    }
    if (choice == ExerciseFile::DisabledTests::Unspecified && !disabled.isEmpty()) {
        refuseSuite(QObject::tr("These tests are disabled: %1. Say in exercise.json what they are "
                                "for: \"disabled_tests\": \"run\" if they count, or \"skip\" if "
                                "they are retired.")
                        .arg(shortList(disabled, 8)));
    }
    if (choice == ExerciseFile::DisabledTests::Skip) {
        std::erase_if(tests, std::mem_fn(&JUnitTest::isDisabled));
    }
    if (tests.empty()) {
        refuseSuite(
            disabled.isEmpty()
                ? QObject::tr("It holds no JUnit test: no method has @Test.")
                : QObject::tr("Every test is disabled, and \"disabled_tests\" skips them."));
    }
}

JavaClasses compileRunner(int version, JavaCompiler& compiler, Confinement confinement,
                          const JobControl& control) {
    const QString type = runnerFor(version).section('.', -1);
    std::vector<JavaSource> runner{
        {type + ".java", readWholeFile(":/harness/junit/" + type + ".java")}};
    compiler.outline(runner, confinement, control);
    const JavaBuild build = compiler.compile({type, runner.front(), {}, {}}, confinement, control);
    if (build.refusal || !build.faults.empty()) {
        refuseSuite(
            QObject::tr("Playbench cannot work with the exercise's own jars of JUnit. Take "
                        "them out, to use the system's.\n%1")
                .arg(build.refusal ? build.refusal->headline : build.faults.front().headline));
    }
    return build.studentClasses;
}

} // namespace

QString runnerFor(int junit) {
    return QString("playbench.junit.JUnit%1").arg(junit);
}

JUnitSuite::JUnitSuite(const ExerciseFolder& folder, JavaCompiler& compiler,
                       Confinement confinement, const JobControl& control)
    : types(folder.file.types), testTimeout(folder.file.testTimeout), data(folder.data),
      testSources(folder.sources), hasListedItems(!folder.file.items.empty()),
      isBuiltIn(folder.path.startsWith(':')), warnings(folder.warnings) {
    const std::set<int> versions = junitVersionsIn(testSources);
    std::vector<JUnitTest> found;
    if (!testSources.empty()) {
        compiler.outline(testSources, confinement, control);
        const auto ask = [&] {
            return compiler.findTests(filesWithModel(), types, confinement, control);
        };
        findModel(ask, compiler.libraries().jdk(control));
        found = findTests(ask);
    }
    dropDisabled(found, folder.file.disabledTests);
    makeItems(folder.file.items, found);
    for (const int version : versions) {
        runners.insert(compileRunner(version, compiler, confinement, control));
    }

    QByteArrayList parts{compiler.libraries().identity, harnessStamp(compiler.libraries().jdk()),
                         readWholeFile(folder.path + '/' + exerciseFileName)};
    for (const JavaSource& source : folder.sources) {
        parts << source.path.toUtf8() << source.text.toUtf8();
    }
    for (const auto& [path, content] : data.files.asKeyValueRange()) {
        parts << path.toUtf8() << content;
    }
    stamp = contentKey(parts).toLatin1();
}

std::vector<JavaCompiler::File> JUnitSuite::files(const QMap<QString, QString>& copies,
                                                  const QStringList& ownTypes) const {
    std::vector<JavaCompiler::File> all;
    const auto isOwn = [&](const QString& type) { return ownTypes.contains(type); };
    for (const std::vector<JavaSource>* sources : {&testSources, &optionalSources}) {
        for (const JavaSource& source : *sources) {
            const QString type = source.fileType();
            if (sources == &testSources || std::ranges::none_of(source.outline.types, isOwn)) {
                all.push_back(
                    {type + ".java", "INSTRUCTORS", copies.value(type), source.text.toUtf8()});
            }
        }
    }
    return all;
}

std::vector<JavaCompiler::File> JUnitSuite::filesWithModel() const {
    std::vector<JavaCompiler::File> all = files();
    for (const JavaSource& source : model) {
        all.push_back(workFile(source, source.fileType(), source.outline.package));
    }
    return all;
}

void JUnitSuite::findModel(const AskAboutTests& ask, const Jdk& jdk) {
    const std::vector<JavaSource> all = std::exchange(testSources, {});
    QMap<QString, std::vector<JavaSource>> candidates;
    for (const JavaSource& source : all) {
        const bool mayBeModel = types.contains(source.fileType()) && !isTestHelper(source, all);
        (mayBeModel ? candidates[source.fileType()] : testSources).push_back(source);
    }
    // Of several classes with one name, the model is the one in the package where the tests look.
    const bool isAmbiguous = std::ranges::any_of(
        candidates, [](const std::vector<JavaSource>& named) { return named.size() > 1; });
    const QJsonValue testsHomes = isAmbiguous ? ask().value("homes") : QJsonValue();
    for (const auto& [type, named] : candidates.asKeyValueRange()) {
        const std::size_t before = model.size();
        for (const JavaSource& source : named) {
            const bool isMeant = named.size() == 1 || testsHomes[type] == source.outline.package;
            (isMeant ? model : testSources).push_back(source);
        }
        if (model.size() != before + 1) {
            refuseSuite(QObject::tr("%1 differ, and either could be the model solution. Keep one.")
                            .arg(pathsOf(named)));
        }
        if (isClassless(model.back(), type) && jdk.feature() < firstClasslessJava) {
            refuseSuite(tooOldForClasslessText(model.back().path, jdk));
        }
    }
}

std::vector<JUnitTest> JUnitSuite::findTests(const AskAboutTests& ask) {
    const QJsonObject reply = ask();
    if (const QString errors = reply["errors"].toString(); !errors.isEmpty()) {
        refuseSuite((model.empty()
                         ? QObject::tr("The tests do not compile.")
                         : QObject::tr("The tests do not compile with the model solution.")) +
                    ' ' +
                    (reply["lacks_package"].toBool()
                         ? QObject::tr("If a library is missing, put its jar in the exercise's "
                                       "folder, or give it with --lib.")
                         : QString()) +
                    '\n' + errors);
    }
    for (const QString& type : std::as_const(types)) {
        homes[type] = reply["homes"][type].toString();
    }
    for (const JavaSource& source : model) {
        homes[source.fileType()] = source.outline.package;
    }
    std::vector<JUnitTest> found;
    for (const QJsonValue test : reply["tests"].toArray()) {
        found.push_back({test["file"].toString(), test["class"].toString(),
                         test["outer_class"].toString(), test["method"].toString(),
                         printable(test["title"].toString()).simplified(), test["junit"].toInt(),
                         test["disabled"].toBool()});
    }
    if (!found.empty()) {
        refuseUnusedTypes(reply["used"].toVariant().toStringList());
    }
    qsizetype place = 0;
    for (const JavaSource& source : std::exchange(testSources, {})) {
        (reply["needed"][place++].toBool() ? testSources : optionalSources).push_back(source);
    }
    return found;
}

/// Throws InputError if a name in "files" looks misspelt. The model solution would otherwise count
/// as a provided class, and be tested in place of every student's work.
void JUnitSuite::refuseUnusedTypes(const QStringList& used) const {
    QStringList names;
    for (const JavaSource& source : testSources) {
        names.push_back(source.fileType());
    }
    for (const QString& type : types) {
        if (used.contains(type) || std::ranges::count(model, type, &JavaSource::fileType) > 0) {
            continue;
        }
        const QString guess = didYouMean(type, names);
        if (!guess.isEmpty() || (used.isEmpty() && model.empty())) {
            refuseSuite(QObject::tr("\"files\" names %1.java, which is not in the exercise, and no "
                                    "test uses that class.")
                            .arg(type) +
                        guess);
        }
    }
}

void JUnitSuite::makeItems(const std::vector<ExerciseFile::Item>& listed,
                           const std::vector<JUnitTest>& all) {
    QStringList names;
    QStringList unused;
    for (const JUnitTest& test : all) {
        names.push_back(test.name());
        const auto namesIt = [&](const ExerciseFile::Item& item) {
            return std::ranges::any_of(item.tests,
                                       [&](const QString& name) { return isNamedBy(name, test); });
        };
        if (listed.empty()) {
            const QString name = std::ranges::count(all, test.name(), &JUnitTest::name) > 1
                                     ? test.fullName()
                                     : test.name();
            items.push_back(
                {{name, 100.0 / static_cast<double>(all.size()), {name}, {}, test.title}, {test}});
        } else if (std::ranges::none_of(listed, namesIt)) {
            unused << test.name();
            continue;
        }
        tests.push_back(test);
    }
    for (const ExerciseFile::Item& entry : listed) {
        Item& item = items.emplace_back(Item{entry});
        for (const QString& name : entry.tests) {
            const std::size_t before = item.found.size();
            std::ranges::copy_if(all, std::back_inserter(item.found),
                                 std::bind_front(isNamedBy, name));
            if (item.found.size() == before) {
                refuseSuite(
                    QObject::tr(
                        "The item '%1' names '%2', and there is no such test, or it is disabled.")
                        .arg(item.name, name) +
                    didYouMean(name, names));
            }
        }
    }
    if (!unused.isEmpty()) {
        warnings << QObject::tr("No item names these tests, so they are not run: %1.")
                        .arg(unused.join(", "));
    }
}

} // namespace playbench
