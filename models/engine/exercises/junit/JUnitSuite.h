#pragma once

#include "models/engine/exercises/junit/ExerciseFolder.h"
#include "models/engine/java/JavaCompiler.h"

namespace playbench {

/// One test method in the instructor's JUnit tests.
struct JUnitTest {
    QString file;       ///< "CounterTest.java"
    QString className;  ///< the binary name: "lab.CounterTest$WhenEmpty"
    QString outerClass; ///< the outermost test class: "lab.CounterTest"
    QString method;
    QString title; ///< its @DisplayName, if it has one
    int junit = 0; ///< the JUnit version: 4 or 5
    bool isDisabled = false;

    /// Returns the name without the package, such as "CounterTest.WhenEmpty.countsUp".
    QString name() const { return className.section('.', -1).replace('$', '.') + '.' + method; }
    QString fullName() const { return QString(className).replace('$', '.') + '.' + method; }

    /// Returns the id that TestHost.java uses for the test.
    QString id() const { return className + '#' + method; }
};

/// An instructor's tests, ready to be run on anyone's work.
struct JUnitSuite {
    /// A rubric item, with the tests that its names match.
    struct Item : ExerciseFile::Item {
        std::vector<JUnitTest> found = {};
    };

    /// Finds the tests without running them. `compiler` must have the exercise's libraries. Throws
    /// InputError if they do not compile or do not match exercise.json, and JavaCompiler's errors.
    JUnitSuite(const ExerciseFolder& folder, JavaCompiler& compiler, Confinement confinement,
               const JobControl& control);

    QStringList types; ///< the classes that students write
    std::chrono::seconds testTimeout;
    ExerciseData data;
    std::vector<JavaSource> model; ///< the model solution, if there is one

    /// The tests, and the instructor's classes that they need. A student's copies are ignored.
    std::vector<JavaSource> testSources;

    /// The instructor's classes that no test needs. A student's class of the same name replaces
    /// one.
    std::vector<JavaSource> optionalSources;

    QMap<QString, QString> homes; ///< the package of each of `types`
    std::vector<Item> items;
    bool hasListedItems; ///< false if exercise.json lists no items, so each test is one
    bool isBuiltIn;
    std::vector<JUnitTest> tests; ///< the tests that belong to an item
    JavaClasses runners;          ///< our compiled test runners, from resources/harness/junit
    QStringList warnings;
    QByteArray stamp; ///< a hash of everything that could change a test's result

    /// Returns the instructor's files, except optional ones that declare one of `ownTypes`.
    /// `copies` maps a class name to the package of the student's copy of that class.
    std::vector<JavaCompiler::File> files(const QMap<QString, QString>& copies = {},
                                          const QStringList& ownTypes = {}) const;

    /// Returns the instructor's files, followed by the model solution's.
    std::vector<JavaCompiler::File> filesWithModel() const;

    /// Returns the source edits that every compilation of these tests needs.
    JavaCompiler::SuiteEdits edits() const {
        return {.enableTests = std::ranges::any_of(tests, &JUnitTest::isDisabled)};
    }

private:
    /// A callback that returns JavaCompiler::findTests's description of the tests.
    using AskAboutTests = std::function<QJsonObject()>;

    /// Moves the model solution's files out of `testSources` and into `model`.
    void findModel(const AskAboutTests& ask, const Jdk& jdk);
    std::vector<JUnitTest> findTests(const AskAboutTests& ask);
    /// Throws if a class that students must write seems misnamed, since no test uses it.
    void refuseUnusedTypes(const QStringList& used) const;
    /// Fills in the rubric's items and their tests. With none listed, each test is an item.
    void makeItems(const std::vector<ExerciseFile::Item>& listed,
                   const std::vector<JUnitTest>& all);
};

/// Returns the class name of our test runner for this version of JUnit.
QString runnerFor(int junit);

} // namespace playbench
