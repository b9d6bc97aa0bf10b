#pragma once

#include "models/engine/exercises/junit/ExerciseFolder.h"
#include "models/engine/java/JavaCompiler.h"

namespace playbench {

struct JUnitTest {
    QString file;       ///< "CounterTest.java"
    QString className;  ///< as the JVM has it: "lab.CounterTest$WhenEmpty"
    QString outerClass; ///< the one that it runs inside: "lab.CounterTest"
    QString method;
    QString title; ///< its @DisplayName, if it has one
    int junit = 0; ///< 4 or 5
    bool isDisabled = false;

    /// "CounterTest.WhenEmpty.countsUp", and the same with its package.
    QString name() const { return className.section('.', -1).replace('$', '.') + '.' + method; }
    QString fullName() const { return QString(className).replace('$', '.') + '.' + method; }

    /// As TestHost.java names it.
    QString id() const { return className + '#' + method; }
};

/// An instructor's tests, ready to be run on anyone's work.
struct JUnitSuite {
    struct Item : ExerciseFile::Item {
        std::vector<JUnitTest> found = {};
    };

    /// Finds the tests, and runs none. The compiler has the exercise's libraries. Throws InputError
    /// when the tests do not compile, or do not fit exercise.json; and as JavaCompiler does.
    JUnitSuite(const ExerciseFolder& folder, JavaCompiler& compiler, Confinement confinement,
               const JobControl& control);

    QStringList types; ///< the classes that students write
    std::chrono::seconds timeForTest;
    ExerciseData data;
    std::vector<JavaSource> model; ///< the model solution, if there is one

    /// The tests, and the instructor's classes that they need. A student's copy counts for nothing.
    std::vector<JavaSource> instructors;

    /// The instructor's other classes. Each gives way to a student's own class of its name.
    std::vector<JavaSource> spares;

    QMap<QString, QString> homes; ///< the package of each of `types`
    std::vector<Item> items;
    bool hasListedItems; ///< otherwise each test is an item of its own name
    bool isBuiltIn;
    std::vector<JUnitTest> tests; ///< those that some item names
    JavaClasses runners;          ///< from resources/harness/junit
    QStringList warnings;
    QByteArray stamp; ///< changes with anything that could change a result

    /// The instructor's files, but for the spares that `ownTypes` replace. Each of `copies` is the
    /// package of a student's copy of a class.
    std::vector<JavaCompiler::File> files(const QMap<QString, QString>& copies = {},
                                          const QStringList& ownTypes = {}) const;

    /// The instructor's files, and then the model solution's.
    std::vector<JavaCompiler::File> filesWithModel() const;

    /// What every compilation of these tests needs.
    JavaCompiler::SuiteEdits edits() const {
        return {.enableTests = std::ranges::any_of(tests, &JUnitTest::isDisabled)};
    }

private:
    using AskAboutTests = std::function<QJsonObject()>;

    void findModel(const AskAboutTests& ask, const Jdk& jdk);
    std::vector<JUnitTest> findTests(const AskAboutTests& ask);
    void refuseUnusedTypes(const QStringList& used) const;
    void makeItems(const std::vector<ExerciseFile::Item>& listed,
                   const std::vector<JUnitTest>& all);
};

/// The runner's class for that version of JUnit.
QString runnerFor(int junit);

} // namespace playbench
