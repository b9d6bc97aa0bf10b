#pragma once

#include "models/engine/exercises/junit/ExerciseFolder.h"
#include "models/engine/java/JavaCompiler.h"

namespace playbench {

struct JUnitTest {
    QString file;      ///< "CounterTest.java"
    QString className; ///< as the JVM has it: "lab.CounterTest$WhenEmpty"
    QString method;
    int junit; ///< 4 or 5

    /// "CounterTest.WhenEmpty.countsUp", and the same with its package.
    QString name() const { return className.section('.', -1).replace('$', '.') + '.' + method; }
    QString fullName() const { return QString(className).replace('$', '.') + '.' + method; }
};

/// An instructor's tests, ready to be run on anyone's work.
struct JUnitSuite {
    struct Item : ExerciseFile::Item {
        std::vector<JUnitTest> found = {};
    };

    /// Finds the tests, and runs none. Throws InputError when they do not compile, or do not fit
    /// the items; and as JavaCompiler does.
    JUnitSuite(const ExerciseFolder& folder, const std::vector<Jar>& moreJars,
               Confinement confinement, const JobControl& control);

    QStringList types; ///< the classes that students write
    std::chrono::seconds timeForTest;
    std::vector<JavaSource> instructors;
    std::vector<JavaSource> model;
    QMap<QString, QString> homes; ///< the package of each of `types`
    std::vector<Item> items;
    std::vector<JUnitTest> tests; ///< those that some item names
    JavaLibraries libraries;
    JavaClasses runners; ///< from resources/harness/junit
    QStringList warnings;
    QByteArray stamp; ///< changes with anything that could change a result

    /// The instructor's files. Each of `copies` is the package of a student's copy of a class.
    std::vector<JavaCompiler::File> files(const QMap<QString, QString>& copies = {}) const;

private:
    std::vector<JUnitTest> findTests(JavaCompiler& compiler, Confinement confinement,
                                     const JobControl& control);
    void makeItems(const std::vector<ExerciseFile::Item>& listed,
                   const std::vector<JUnitTest>& all);
};

/// The runner's class for that version of JUnit.
QString runnerFor(int junit);

/// A student's file, or the model's, as the compiler needs it. It is to be in the package `home`.
JavaCompiler::File workFile(const JavaSource& source, const QString& type, const QString& home);

/// It has no class around it, and so none of this name.
bool isClassless(const JavaSource& source, const QString& type);

} // namespace playbench
