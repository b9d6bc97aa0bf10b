#include "models/engine/files/Places.h"
#include "models/platform/Platform.h"
#include "tests/support/ChildFindings.h"
#include "tests/support/System.h"
#include "tests/support/Testing.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QTemporaryDir>

#include <iostream>

std::map<QString, playbench::test::TestMaker>& playbench::test::registeredTests() {
    static std::map<QString, TestMaker> tests;
    return tests;
}

namespace {

/// Each test starts with an empty cache, where compiling Playbench's own Java would take seconds.
/// So the tests share those jars. A jar's key and checksum keep a stale or cut one from being used.
void copyOwnJars(const QDir& from, const QDir& to) {
    for (const QString& name : from.entryList({"*.jar-*.value"})) {
        to.mkpath(".");
        QFile::copy(from.filePath(name), to.filePath(name));
    }
}

} // namespace

int main(int argc, char** argv) try {
    const auto& tests = playbench::test::registeredTests();
    const auto chosen = argc > 1 ? tests.find(argv[1]) : tests.end();
    if (chosen == tests.end()) {
        std::cerr << "Usage: playbench_tests TEST [QtTest arguments]. The tests are:\n";
        for (const auto& [name, make] : tests) {
            std::cerr << "  " << name.toStdString() << '\n';
        }
        return 2;
    }

    // No display, and nothing of the user's own is read or written.
    const QTemporaryDir home;
    for (const char* variable :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    playbench::platform::prepareProgram();
    playbench::test::prepareSystem();
    qputenv("QT_QPA_PLATFORM",
            "offscreen:configfile=" PLAYBENCH_SOURCE "/tests/support/screens.json");
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1");
    }
    QApplication::setOrganizationName("playbench");
    QApplication::setApplicationName("playbench");
    const QApplication application(argc, argv);
    playbench::theme::apply(playbench::theme::Mode::Light);
    const playbench::test::ChildFindings findings;
    const QDir sharedJars(PLAYBENCH_BUILD "/shared-jars");
    const QDir cache(playbench::userCacheFolder());
    copyOwnJars(sharedJars, cache);
    const int failures = QTest::qExec(chosen->second().get(), argc - 1, argv + 1);
    copyOwnJars(cache, sharedJars);
    return failures + findings.print();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
