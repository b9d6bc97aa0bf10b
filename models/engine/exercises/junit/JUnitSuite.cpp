#include "models/engine/exercises/junit/JUnitSuite.h"

#include "models/engine/files/Cache.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/java/Jdk.h"
#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QObject>
#include <QRegularExpression>

#include <set>

namespace playbench {
namespace {

[[noreturn]] void refuseSuite(const QString& cause) {
    throw InputError(printable(cause).toStdString());
}

QString typeInFile(const JavaSource& source) {
    return QFileInfo(source.path).completeBaseName();
}

/// The compiler must have JUnit before it can read the tests, so this goes by their text.
std::set<int> junitVersionsIn(const std::vector<JavaSource>& sources) {
    static const QRegularExpression junit(
        R"(\b(?:org\.junit\.(jupiter|platform)?|junit\.framework\.))");
    std::set<int> versions;
    for (const JavaSource& source : sources) {
        for (const QRegularExpressionMatch& match : junit.globalMatch(source.text)) {
            versions.insert(match.hasCaptured(1) ? 5 : 4);
        }
    }
    return versions;
}

/// An item may name a test, with or without its package, or a whole class of tests.
bool isNamedBy(const QString& written, const JUnitTest& test) {
    return std::ranges::any_of(QStringList{test.name(), test.fullName()}, [&](const QString& name) {
        return (name + '.').startsWith(written + '.');
    });
}

} // namespace

QString runnerFor(int junit) {
    return QString("playbench.junit.JUnit%1").arg(junit);
}

bool isClassless(const JavaSource& source, const QString& type) {
    return source.outline.isClassless && !source.outline.types.contains(type);
}

JavaCompiler::File workFile(const JavaSource& source, const QString& type, const QString& home) {
    return isClassless(source, type)
               ? JavaCompiler::File{type + ".java", "CLASSLESS", {}, source.text.toUtf8()}
               : JavaCompiler::File::of(source, "WORK", type, home);
}

JUnitSuite::JUnitSuite(const ExerciseFolder& folder, const std::vector<Jar>& moreJars,
                       Confinement confinement, const JobControl& control)
    : types(folder.file.types), timeForTest(folder.file.timeForTest),
      instructors(folder.instructors), model(folder.model), warnings(folder.warnings) {
    std::vector<Jar> jars = moreJars;
    jars.insert(jars.end(), folder.jars.begin(), folder.jars.end());
    const std::set<int> versions = junitVersionsIn(instructors);
    for (const int version : versions) {
        // In front, so that a part of another JUnit is not mixed with it.
        const std::vector<Jar> system = missingJUnit(version, jars);
        jars.insert(jars.begin(), system.begin(), system.end());
    }
    libraries = JavaLibraries(jars);

    JavaCompiler compiler(libraries);
    makeItems(folder.file.items, findTests(compiler, confinement, control));
    for (const int version : versions) {
        const QString type = runnerFor(version).section('.', -1);
        std::vector<JavaSource> runner{
            {type + ".java", readWholeFile(":/harness/junit/" + type + ".java")}};
        compiler.outline(runner, confinement, control);
        const JavaBuild build =
            compiler.compile({type, runner.front(), {}, {}}, confinement, control);
        if (build.refusal || !build.faults.empty()) {
            refuseSuite(QObject::tr("Playbench cannot work with the exercise's own jars of JUnit "
                                    "%1. Take them out, to use the system's.")
                            .arg(version));
        }
        runners.insert(build.studentClasses);
    }

    QByteArrayList parts{libraries.identity, harnessStamp(),
                         readWholeFile(folder.path + '/' + exerciseFileName)};
    for (const std::vector<JavaSource>* sources : {&instructors, &model}) {
        for (const JavaSource& source : *sources) {
            parts << source.path.toUtf8() << source.text.toUtf8();
        }
    }
    stamp = contentKey(parts).toLatin1();
}

std::vector<JavaCompiler::File> JUnitSuite::files(const QMap<QString, QString>& copies) const {
    std::vector<JavaCompiler::File> all;
    all.reserve(instructors.size());
    for (const JavaSource& source : instructors) {
        const QString type = typeInFile(source);
        all.push_back({type + ".java", "INSTRUCTORS", copies.value(type), source.text.toUtf8()});
    }
    return all;
}

std::vector<JUnitTest> JUnitSuite::findTests(JavaCompiler& compiler, Confinement confinement,
                                             const JobControl& control) {
    if (instructors.empty()) {
        return {};
    }
    compiler.outline(instructors, confinement, control);
    compiler.outline(model, confinement, control);
    std::vector<JavaCompiler::File> all = files();
    for (const JavaSource& source : model) {
        if (isClassless(source, typeInFile(source)) && findJdk().feature() < firstClasslessJava) {
            refuseSuite(classlessText(source.path));
        }
        all.push_back(workFile(source, typeInFile(source), source.outline.package));
    }
    const QJsonObject reply = compiler.findTests(all, types, confinement, control);
    if (const QString errors = reply["errors"].toString(); !errors.isEmpty()) {
        refuseSuite((model.empty()
                         ? QObject::tr("The tests do not compile.")
                         : QObject::tr("The tests do not compile with the model solution.")) +
                    ' ' +
                    (errors.contains(" does not exist")
                         ? QObject::tr("If a library is missing, put its jar in the exercise's "
                                       "folder, or give it with --lib.")
                         : QString()) +
                    '\n' + errors);
    }
    for (const QString& type : types) {
        homes[type] = reply["homes"][type].toString();
    }
    for (const JavaSource& source : model) {
        homes[typeInFile(source)] = source.outline.package;
    }
    std::vector<JUnitTest> found;
    for (const QJsonValue test : reply["tests"].toArray()) {
        found.push_back({test["file"].toString(), test["class"].toString(),
                         test["method"].toString(), test["junit"].toInt()});
    }
    return found;
}

void JUnitSuite::makeItems(const std::vector<ExerciseFile::Item>& listed,
                           const std::vector<JUnitTest>& all) {
    if (all.empty()) {
        refuseSuite(QObject::tr("It holds no JUnit test: no method has @Test."));
    }
    std::vector<std::string> names;
    QStringList unused;
    for (const JUnitTest& test : all) {
        names.push_back(test.name().toStdString());
        const auto namesIt = [&](const ExerciseFile::Item& item) {
            return std::ranges::any_of(item.tests,
                                       [&](const QString& name) { return isNamedBy(name, test); });
        };
        if (listed.empty()) {
            const QString name = std::ranges::count(all, test.name(), &JUnitTest::name) > 1
                                     ? test.fullName()
                                     : test.name();
            items.push_back({{name, 100.0 / static_cast<double>(all.size()), {name}}, {test}});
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
                        "The item '%1' names '%2', and there is no such test, or it is turned off.")
                        .arg(item.name, name) +
                    qString(didYouMean(name.toStdString(), names)));
            }
        }
    }
    if (!unused.isEmpty()) {
        warnings << QObject::tr("No item names these tests, so they are not run: %1.")
                        .arg(unused.join(", "));
    }
}

} // namespace playbench
