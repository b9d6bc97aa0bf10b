#pragma once

#include "models/engine/grading/marks/Outcome.h"
#include "models/engine/code/OwnWork.h"

namespace playbench {

/// The part of a student's work that a page runs. Baskets also serves the town.
enum class Stage { Stack, Player, Cards, Baskets, Balloons };

/// That part, compiled together with the stage's driver.
struct StageBuild {
    std::optional<JavaBuild> java; ///< nothing when there is a `problem`
    Outcome problem = {};
    std::vector<JavaSource> sources = {}; ///< those that were compiled come first
    int javaNeeded = 0;
};

/// Compiles work for the stages, with javac kept warm. Any thread may use it.
class StageCompiler {
public:
    /// Runs none of the student's code. Throws InputError, StartError and Stopped.
    StageBuild build(Stage stage, const OwnWork& work, const JobControl& control);

private:
    std::timed_mutex m_mutex;
    QStringList m_madeFor;
    std::optional<JavaCompiler> m_compiler;
    JdkPicker m_jdk;
};

} // namespace playbench
