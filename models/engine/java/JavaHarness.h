#pragma once

#include "models/engine/java/JavaLibraries.h"
#include "models/engine/jobs/Runner.h"
#include "models/engine/process/Sandbox.h"

/// The harness is our own Java code, in resources/harness. It is compiled once for each JDK.
namespace playbench {

/// The heap and thread limits of every JVM. The thread limit is enforced only in the sandbox.
inline constexpr int javaHeapMebibytes = 256;
inline constexpr int javaThreadCap = 2000;

/// The oldest Java that can compile the course kit, our stand-in for the course's library
/// (resources/course). The kit is on the class path from this version on.
inline constexpr int firstCourseKitJava = 17;

/// Returns a hash for cache keys, which changes when the harness or the JDK does.
QByteArray harnessStamp(const Jdk& jdk);

/// Throws StartError unless Java code can be compiled and run with this confinement. The error is a
/// NoSandbox when only the sandbox is missing.
void requireJava(const Jdk& jdk, Confinement confinement, const JobControl& control);

/// Returns the message that this JDK is too old for the course kit, and so for Balloons.
QString tooOldForCourseKitText(const Jdk& jdk);

/// Returns why Java cannot run in the sandbox, or an empty string if it can. Throws StartError when
/// there is no JDK.
QString sandboxProblem(const JobControl& control);

/// Returns the --jdk and --no-sandbox flags that give a command these Java settings. An empty
/// `jdkFolder` means the JDK that was passed to chooseJdk, if any.
QStringList javaFlags(Confinement confinement, const QString& jdkFolder = {});

/// Returns a Launch that runs one of the harness's main classes in an empty working folder. Throws
/// MachineError and Stopped.
Launch harnessLaunch(const QString& mainClass, const JavaLibraries& libraries,
                     Confinement confinement, const JobControl& control);

} // namespace playbench
