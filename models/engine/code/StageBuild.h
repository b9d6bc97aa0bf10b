#pragma once

#include "models/engine/code/OwnWork.h"
#include "models/engine/grading/marks/Outcome.h"

namespace playbench {

/// Identifies which of a student's classes a page runs. The town page also uses Baskets.
enum class Stage { Stack, Player, Cards, Baskets, Balloons };

/// The result of compiling a student's classes with the Java driver that a page calls.
struct StageBuild {
    std::optional<JavaBuild> java; ///< nullopt when there is a `problem`
    Outcome problem = {};
    std::vector<JavaSource> sources = {}; ///< the compiled files come first
    /// The newer Java version that the work seems to need, or 0.
    int javaNeeded = 0;
};

/// Compiles a student's work for a Stage, keeping javac running between builds. It is thread-safe.
class StageCompiler {
public:
    /// Compiles the work for `stage` without running it. Throws InputError, StartError and Stopped.
    StageBuild build(Stage stage, const OwnWork& work, const JobControl& control);

private:
    std::timed_mutex m_mutex;
    QStringList m_compilerKey;
    std::optional<JavaCompiler> m_compiler;
    JdkPicker m_jdk;
};

} // namespace playbench
