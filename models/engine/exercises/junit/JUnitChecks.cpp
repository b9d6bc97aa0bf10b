#include "models/engine/exercises/junit/JUnitChecks.h"

#include "models/engine/exercises/junit/JUnitRun.h"
#include "models/engine/exercises/junit/TestOutcomes.h"
#include "models/engine/exercises/junit/WorkFiles.h"
#include "models/engine/grading/marks/CompileOutcomes.h"
#include "models/engine/grading/marks/Examining.h"
#include "models/engine/java/ClassFile.h"

#include <QObject>

namespace playbench {
namespace {

/// Compiles and tests one team's work, and gives an outcome for each item.
class SuiteExamination {
public:
    SuiteExamination(const JUnitSuite& suite, const WorkFiles& work)
        : m_suite(suite), m_work(work), m_absent(work.absent), m_files(work.files) {
        std::ranges::move(suite.files(work.copies, work.ownTypes), std::back_inserter(m_files));
    }

    Assessment assess(JavaCompiler& compiler, Confinement confinement, const JobControl& control) {
        if (m_work.files.empty()) {
            return allAbsent();
        }
        QByteArrayList key{m_suite.stamp, QByteArray::number(static_cast<int>(confinement))};
        for (const JavaCompiler::File& file : m_files) {
            key << file.name.toUtf8() << file.home.toUtf8() << file.text;
        }
        for (const Outcome& obstacle : m_absent) {
            key << obstacle.summary.toUtf8();
        }
        for (const auto& [path, content] : m_work.pictures.asKeyValueRange()) {
            key << path.toUtf8() << content;
        }
        const auto compile = [&](bool stretchTimeouts) {
            JavaCompiler::SuiteEdits edits = m_suite.edits();
            edits.stretchTimeouts = stretchTimeouts;
            JavaBuild build =
                compiler.compileSuite(m_files, m_suite.types, edits, confinement, control);
            build.pictures = m_work.pictures;
            return build;
        };
        return cachedAssessment(key, [&] {
            const JavaBuild build = compile(false);
            Assessment assessment = examine(build, [&] { return compile(true); }, control);
            assessment.javaNeeded = build.javaNeeded();
            return assessment;
        });
    }

private:
    Assessment allAbsent() const {
        const auto open = std::ranges::find(m_absent, Outcome::Cause::Undecided, &Outcome::cause);
        if (open != m_absent.end()) {
            return withAll(*open);
        }
        QStringList reasons;
        std::ranges::transform(m_absent, std::back_inserter(reasons), &Outcome::summary);
        Outcome outcome = m_absent.first();
        outcome.summary = reasons.join(' ');
        return withAll(outcome);
    }

    Assessment withAll(const Outcome& outcome) const {
        Assessment assessment;
        for (const JUnitSuite::Item& item : m_suite.items) {
            if (!item.found.empty()) {
                assessment.checks[item.name] = outcome;
            }
        }
        return assessment;
    }

    Assessment examine(const JavaBuild& build,
                       const std::function<JavaBuild()>& buildWithoutTimeouts,
                       const JobControl& control) {
        if (build.refusal) {
            Outcome outcome = compileFailure(
                QObject::tr("It does not compile, and cannot be tested in parts"), *build.refusal);
            outcome.cause = Outcome::Cause::Undecided;
            return withAll(outcome);
        }
        if (const QString type = shadowingClassIn(build); !type.isEmpty()) {
            return withAll(
                {Outcome::Cause::Undecided,
                 QObject::tr("The tests would use your class %1 in place of another of that name.")
                     .arg(type)});
        }
        noteLostFiles(build);
        Assessment assessment;
        QMap<QString, Outcome> byTest;
        std::vector<JUnitTest> runnable;
        for (const JUnitTest& test : m_suite.tests) {
            if (const JavaFault* fault = faultOf(test, build)) {
                byTest[test.id()] = outcomeOfError(test, *fault, build);
            } else {
                runnable.push_back(test);
            }
        }
        TestResults results = runTests(build, runnable, m_suite, control);
        assessment.dependsOnTiming = std::ranges::any_of(results, &TestResult::dependsOnTiming);
        retryTimeouts(results, buildWithoutTimeouts, m_suite, control);
        for (const JUnitTest& test : runnable) {
            const TestResult result = results.value(test.id());
            const auto stub = std::ranges::find(build.faults, result.stub, &JavaFault::name);
            byTest[test.id()] = stub != build.faults.end()
                                    ? outcomeOfError(test, *stub, build)
                                    : m_absent.value(result.missingClass,
                                                     outcomeOfRun(test, result, build, m_suite));
        }
        const std::optional<Outcome> excuse = undecidedOutcomeFor(build);
        for (Outcome& outcome : byTest) {
            outcome = outcome.passed() ? outcome : excuse.value_or(outcome);
        }
        for (const JUnitSuite::Item& item : m_suite.items) {
            if (!item.found.empty()) {
                assessment.checks[item.name] = outcomeOfItem(item, byTest);
            }
        }
        if (!excuse) {
            accountForFaults(assessment, build);
        }
        return assessment;
    }

    /// Returns the compile error in the test's method, class or file that stops it running, or
    /// null.
    static const JavaFault* faultOf(const JUnitTest& test, const JavaBuild& build) {
        const QStringList classes = test.className.section('.', -1).split('$');
        const auto fault = std::ranges::find_if(build.faults, [&](const JavaFault& found) {
            return found.isInKit && found.file == test.file &&
                   (found.kind == JavaFault::Kind::File || classes.contains(found.name) ||
                    found.name == classes.back() + '.' + test.method);
        });
        return fault == build.faults.end() ? nullptr : &*fault;
    }

    /// Treats a required file as absent if none of it can be compiled.
    void noteLostFiles(const JavaBuild& build) {
        for (const JavaFault& fault : build.faults) {
            if (const QString type = fault.file.section('.', 0, 0);
                fault.kind == JavaFault::Kind::File && !fault.isInKit &&
                m_suite.types.contains(type)) {
                m_absent[type] = outcomeOfError({}, fault, build);
            }
        }
    }

    /// Returns the outcome of a compile error. If a class is missing, the outcome says why it is.
    Outcome outcomeOfError(const JUnitTest& test, const JavaFault& fault,
                           const JavaBuild& build) const {
        return m_absent.value((fault.cause ? *fault.cause : fault).unresolved,
                              outcomeOfFault(test, fault, build, m_suite));
    }

    /// Returns an Undecided outcome if the failures may not be the student's fault, or else
    /// nullopt.
    std::optional<Outcome> undecidedOutcomeFor(const JavaBuild& build) const {
        const bool lostWork = std::ranges::any_of(build.faults, [](const JavaFault& fault) {
            return !fault.isInKit && fault.kind != JavaFault::Kind::Import;
        });
        for (const JavaFault& fault : build.faults) {
            if (lostWork && !fault.isInKit && !excuseFor(fault, build).isEmpty()) {
                return Outcome{Outcome::Cause::Undecided, excuseFor(fault, build), fault.errors};
            }
        }
        const auto open = std::ranges::find(m_absent, Outcome::Cause::Undecided, &Outcome::cause);
        return open == m_absent.end() ? std::nullopt : std::optional(*open);
    }

    /// Returns the name of a student's class that shadows one which the tests use, such as JUnit's
    /// Assert, or an empty string.
    QString shadowingClassIn(const JavaBuild& build) const {
        const auto isMeant = [&](const QString& type) {
            const auto declares = [&](const JavaSource& source) {
                return source.outline.types.contains(type);
            };
            const auto names = [&](const JavaSource& source) {
                return source.outline.names.contains(type);
            };
            return m_suite.types.contains(type) || std::ranges::any_of(m_suite.model, declares) ||
                   std::ranges::none_of(m_suite.testSources, names);
        };
        for (const QByteArray& bytes : build.providedClasses) {
            for (const ClassFile::Member& method : ClassFile(bytes).methods) {
                for (const ClassFile::Use& use : method.uses) {
                    if (const QString owner = QString(use.owner).replace('/', '.');
                        build.studentClasses.contains(owner) && !isMeant(owner.section('.', -1))) {
                        return owner;
                    }
                }
            }
        }
        return {};
    }

    const JUnitSuite& m_suite;
    const WorkFiles& m_work;
    QMap<QString, Outcome> m_absent; // by type, why a required class cannot be tested
    std::vector<JavaCompiler::File> m_files;
};

/// Returns a method name that only this class of the model solution has, or an empty string.
QString distinctiveMethod(const JUnitSuite& suite, const QString& type) {
    QSet<QString> own;
    QSet<QString> common{"<init>", "main", "equals", "hashCode", "toString"};
    for (const JavaSource& source : suite.model) {
        (source.isNamedFor(type) ? own : common) += source.outline.methods;
    }
    QStringList methods = (own - common).values();
    methods.sort();
    return methods.value(0);
}

} // namespace

Exercise::Part junitPart(const std::shared_ptr<const JUnitSuite>& suite) {
    Exercise::Part part;
    for (const QString& type : suite->types) {
        RequiredClass required{type, distinctiveMethod(*suite, type)};
        for (const std::vector<JavaSource>* sources :
             {&suite->testSources, &suite->optionalSources}) {
            for (const JavaSource& source : *sources) {
                if (source.fileType() == type) {
                    required.namesakePackages << source.outline.package;
                }
            }
        }
        part.classes.push_back(required);
    }
    for (const JUnitSuite::Item& item : suite->items) {
        if (!item.found.empty()) {
            part.checks << item.name;
        }
    }
    part.examine = [suite](const std::vector<Selection>& selections, JavaCompiler& compiler,
                           const GradingSettings& settings, const JobControl& control) {
        const WorkFiles work(suite->types, selections, suite->homes, compiler.libraries().jdk());
        Assessment assessment =
            SuiteExamination(*suite, work).assess(compiler, settings.confinement, control);
        assessment.remarks << work.remarks;
        assessment.javaNeeded = std::max(assessment.javaNeeded, work.javaNeeded);
        return assessment;
    };
    return part;
}

QStringList testsPassedByBlankWork(const JUnitSuite& suite, JavaCompiler& compiler,
                                   Confinement confinement, const JobControl& control) {
    const auto examine = [&] {
        JavaCompiler::SuiteEdits edits = suite.edits();
        edits.blankWork = true;
        const JavaBuild build =
            compiler.compileSuite(suite.filesWithModel(), suite.types, edits, confinement, control);
        const TestResults results =
            build.refusal ? TestResults() : runTests(build, suite.tests, suite, control);
        Assessment passes;
        for (const JUnitTest& test : suite.tests) {
            if (results.value(test.id()).ending == TestResult::Ending::Passed) {
                passes.checks[test.name()] = {Outcome::Cause::Passed};
            }
        }
        return passes;
    };
    return cachedAssessment({suite.stamp, "blank"}, examine).checks.keys();
}

} // namespace playbench
