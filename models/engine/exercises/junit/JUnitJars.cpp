#include "models/engine/exercises/junit/JUnitJars.h"

#include "models/engine/files/Places.h"
#include "models/engine/text/RulesText.h"

#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

/// Returns the classes that this version of JUnit needs in order to run.
QStringList junitClasses(int version) {
    return version == 4 ? QStringList{"org.junit.runner.JUnitCore", "org.hamcrest.SelfDescribing"}
                        : QStringList{"org.junit.jupiter.api.Test",
                                      "org.junit.jupiter.engine.JupiterTestEngine",
                                      "org.junit.platform.commons.JUnitException",
                                      "org.junit.platform.engine.TestEngine",
                                      "org.junit.platform.launcher.Launcher",
                                      "org.opentest4j.AssertionFailedError"};
}

std::vector<Jar> systemJUnit(int version) {
    const QStringList names = version == 4 ? QStringList{"junit4", "hamcrest"}
                                           : QStringList{"junit-jupiter-api",
                                                         "junit-jupiter-engine",
                                                         "junit-jupiter-params",
                                                         "junit-platform-commons",
                                                         "junit-platform-engine",
                                                         "junit-platform-launcher",
                                                         "opentest4j",
                                                         "apiguardian-api",
                                                         "univocity-parsers"};
    const QString carried = besideProgram("junit");
    const QDir system(
        qEnvironmentVariable("PLAYBENCH_JUNIT", carried.isEmpty() ? "/usr/share/java" : carried));
    std::vector<Jar> jars;
    for (const QString& name : names) {
        if (!system.exists(name + ".jar")) {
            throw inputError(
                QObject::tr("The tests need JUnit %1, and there is no %2.jar in %3. Install JUnit "
                            "(on Debian: apt install junit%1), or give its jars with --lib.")
                    .arg(QString::number(version), name, system.path()));
        }
        jars.emplace_back(system.filePath(name + ".jar"));
    }
    return jars;
}

bool isPartOfJUnit(const Jar& jar) {
    return std::ranges::any_of(jar.classes,
                               [](const QString& name) { return name.startsWith("org.junit."); });
}

} // namespace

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

JavaLibraries librariesOf(ExerciseFolder& folder, const std::vector<Jar>& moreJars) {
    std::vector<Jar> jars = folder.jars;
    const auto others = std::ranges::stable_partition(jars, isPartOfJUnit);
    jars.insert(others.begin(), moreJars.begin(), moreJars.end());
    for (const int version : junitVersionsIn(folder.sources)) {
        const auto isAtHand = [&](const QString& name) {
            return std::ranges::any_of(jars,
                                       [&](const Jar& jar) { return jar.classes.contains(name); });
        };
        const QStringList needed = junitClasses(version);
        if (std::ranges::all_of(needed, isAtHand)) {
            continue;
        }
        // Any Hamcrest suits JUnit 4, but the parts of JUnit 5 must be of one version.
        const bool hasOwn = isAtHand(needed.front());
        const std::vector<Jar> system = systemJUnit(version);
        jars.insert(hasOwn && version == 4 ? jars.end() : jars.begin(), system.begin(),
                    system.end());
        if (hasOwn && version == 5) {
            folder.warnings << QObject::tr(
                "The exercise's own JUnit cannot run by itself, so the system's is used. To use "
                "yours, add all of its jars, with junit-platform-launcher and "
                "junit-jupiter-engine.");
        }
    }
    return JavaLibraries(jars);
}

} // namespace playbench
