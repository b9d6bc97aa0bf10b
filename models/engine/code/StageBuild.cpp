#include "models/engine/code/StageBuild.h"

#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/exercises/junit/WorkFiles.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/grading/marks/CompileOutcomes.h"
#include "models/engine/grading/marks/Selection.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/jobs/Job.h"
#include "models/engine/nim/players/PlayerBuild.h"
#include "models/engine/process/ScratchFolder.h"

#include <QFileInfo>
#include <QObject>

namespace playbench {
namespace {

Submission readWorkFor(Stage stage, const OwnWork& work) {
    Exercise reader = *towerNimExercise();
    reader.keptEndings = stage == Stage::Balloons ? pictureEndings : QStringList();
    return readOwnWork(work.path, reader);
}

/// One compilation of a student's work for a stage.
class StageCompilation {
public:
    StageCompilation(Stage stage, const OwnWork& work, JavaCompiler& compiler,
                     const JobControl& control)
        : m_work(work), m_submission(readWorkFor(stage, work)), m_compiler(compiler),
          m_control(control) {
        requireJava(compiler.libraries().jdk(control), work.confinement, control);
        m_build.sources = m_submission.sources();
        if (!m_build.sources.empty()) {
            compiler.outline(m_build.sources, work.confinement, control);
        }
    }

    /// Compiles one of Tower Nim's two classes, with the course's kit moved into its package.
    StageBuild withKit(const RequiredClass& required) {
        const Selection selection = select(required, kitFor(towerRules));
        if (!selection.target) {
            m_build.problem = selection.obstacle;
            return m_build;
        }
        return finish(m_compiler.compile(*selection.target, m_work.confinement, m_control));
    }

    /// Compiles the student's `types` in the package `home`, where the driver in `ours` expects
    /// them. The first type is required, and the others are optional.
    StageBuild withDriver(const QStringList& types, const QString& home, const FileContents& ours) {
        std::vector<Selection> selections;
        QMap<QString, QString> homes;
        for (const QString& type : types) {
            selections.push_back(select({type}, ours));
            homes[type] = home;
        }
        const WorkFiles work(types, selections, homes, m_compiler.libraries().jdk());
        for (const auto& [type, obstacle] : work.absent.asKeyValueRange()) {
            if (type == types.front() || obstacle.isUndecided()) {
                m_build.problem = obstacle;
                m_build.javaNeeded = work.javaNeeded;
                return m_build;
            }
        }
        std::vector<JavaCompiler::File> files = work.files;
        for (const auto& [name, text] : ours.asKeyValueRange()) {
            files.push_back(
                {name, "INSTRUCTORS", work.copies.value(name.section('.', 0, 0)), text});
        }
        JavaBuild java = m_compiler.compileSuite(files, types, {}, m_work.confinement, m_control);
        java.pictures = work.pictures;
        return finish(java);
    }

private:
    Selection select(const RequiredClass& required, const JavaKit& kit) {
        Selection selection =
            selectAmong(m_build.sources, m_submission, required, kit, {m_work.name()});
        if (selection.target) {
            std::ranges::stable_partition(m_build.sources, [&](const JavaSource& source) {
                return std::ranges::count(selection.target->sources, source.path,
                                          &JavaSource::path) > 0;
            });
        } else if (!selection.conflictingFiles.empty()) {
            selection.obstacle.hint = QObject::tr("Choose the one that you mean as your work.");
        }
        return selection;
    }

    /// Reports a whole file that does not compile. A single broken method is reported later, when
    /// it is called.
    StageBuild finish(const JavaBuild& java) {
        m_build.javaNeeded = java.javaNeeded();
        const auto lost = std::ranges::find_if(java.faults, [&](const JavaFault& fault) {
            return !fault.isInKit && java.className.isEmpty() &&
                   (fault.kind == JavaFault::Kind::File || !excuseFor(fault, java).isEmpty());
        });
        if (!java.refusal && lost == java.faults.end()) {
            m_build.java = java;
            return m_build;
        }
        const JavaFault& fault = java.refusal ? *java.refusal : *lost;
        m_build.problem = compileFailure(QObject::tr("%1 does not compile").arg(fault.file), fault);
        if (const QString excuse = excuseFor(fault, java); !excuse.isEmpty()) {
            m_build.problem.hint = excuse;
        }
        return m_build;
    }

    const OwnWork& m_work;
    Submission m_submission;
    JavaCompiler& m_compiler;
    const JobControl& m_control;
    StageBuild m_build;
};

FileContents filesOfStage(const QStringList& paths) {
    FileContents files;
    for (const QString& path : paths) {
        files[QFileInfo(path).fileName()] = readWholeFile(path);
    }
    return files;
}

/// Returns the Balloons driver and its checks, which the stage replays without JUnit.
FileContents balloonsDriverFiles() {
    FileContents files = readFolder(builtInFolder("balloons") + "/tests", "*.java");
    files.remove("BalloonChecks.java");
    files.insert(filesOfStage({":/stages/BalloonsStage.java"}));
    return files;
}

StageBuild compileFor(Stage stage, StageCompilation compilation) {
    const std::vector<Exercise::Part>& nim = towerNimExercise()->parts;
    const QString tests = builtInFolder("baskets") + "/tests/";
    FileContents cards = readFolder(builtInFolder("forneymon") + "/provided", "*.java");
    switch (stage) {
    case Stage::Stack:
        return compilation.withKit(nim.front().classes.front());
    case Stage::Player:
        return compilation.withKit(nim.back().classes.front());
    case Stage::Cards:
        cards.insert(filesOfStage({":/stages/CardStage.java"}));
        return compilation.withDriver({"ForneymonCard", "FlippingForneymonCard"},
                                      "main.forneymon.cards", cards);
    case Stage::Balloons:
        return compilation.withDriver({"Balloons"}, {}, balloonsDriverFiles());
    case Stage::Baskets:
        break;
    }
    return compilation.withDriver(
        {"Baskets"}, {},
        filesOfStage({":/stages/BasketsStage.java", ":/stages/TownStage.java",
                      tests + "BasketsUnderTest.java", tests + "SwappingScene.java",
                      tests + "MainRunner.java", tests + "FreshLoader.java"}));
}

} // namespace

StageBuild StageCompiler::build(Stage stage, const OwnWork& work, const JobControl& control) {
    std::unique_lock guard(m_mutex, std::defer_lock);
    while (!guard.try_lock_for(std::chrono::milliseconds(20))) {
        heartbeatOf(control)();
    }
    return m_jdk.run(work, control, [&](const QString& jdk) {
        if (const QStringList wanted = QStringList{jdk} + work.libraries; wanted != m_compilerKey) {
            m_compiler.emplace(JavaLibraries({work.libraries.begin(), work.libraries.end()}, jdk));
            m_compilerKey = wanted;
        }
        if (const Jdk& found = findJdk(jdk, control);
            stage == Stage::Balloons && found.feature() < firstCourseKitJava) {
            return StageBuild{.java = std::nullopt,
                              .problem = {.summary = tooOldForCourseKitText(found)},
                              .javaNeeded = firstCourseKitJava};
        }
        return compileFor(stage, {stage, work, *m_compiler, control});
    });
}

} // namespace playbench
