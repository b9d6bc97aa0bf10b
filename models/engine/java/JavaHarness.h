#pragma once

#include "models/engine/java/JavaLibraries.h"
#include "models/engine/jobs/Runner.h"
#include "models/engine/process/Sandbox.h"

/// Our own Java programs, in resources/harness, which are compiled once for each JDK.
namespace playbench {

/// The limits of every JVM. Only the sandbox can keep the one on threads.
inline constexpr int javaHeapMebibytes = 256;
inline constexpr int javaThreadCap = 2000;

/// From this version on, our kit for the course's library, in resources/course, is on the class
/// path.
inline constexpr int firstCourseKitJava = 17;

/// Changes with the harness and with the JDK.
QByteArray harnessStamp(const Jdk& jdk);

/// Throws StartError unless Java code can be compiled and run at all, confined in this way.
/// That is a NoSandbox when only the sandbox is missing.
void requireJava(const Jdk& jdk, Confinement confinement, const JobControl& control);

/// Says that this JDK is too old for that kit, and so for Balloons.
QString courseKitText(const Jdk& jdk);

/// Why Java cannot run in the sandbox; empty when it can. Throws StartError when there is no JDK.
QString sandboxProblem(const JobControl& control);

/// The flags that make a command run Java as this program does now, or with the JDK in this folder.
QStringList javaFlags(Confinement confinement, const QString& jdkFolder = {});

/// Runs one of the harness's main classes, in an empty working folder of its own.
/// Throws MachineError and Stopped.
Launch harnessLaunch(const QString& mainClass, const JavaLibraries& libraries,
                     Confinement confinement, const JobControl& control);

} // namespace playbench
