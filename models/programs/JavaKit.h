#pragma once

#include "models/jobs/Runner.h"
#include "models/programs/Sandbox.h"

#include <QSet>

/// The course's classes and our own Java programs, compiled once for the user's JDK.
namespace playbench {

/// The classes that the kit provides. A student's copies of them are ignored.
const QSet<QString>& kitTypes();

/// Changes with the kit and with the user's JDK.
QByteArray kitStamp();

/// The folder of the kit's classes. Throws StartError and Stopped.
QString compiledKit(const Control& control);

/// Throws StartError unless Java code can be compiled and run at all, confined in this way.
void requireJava(Confinement confinement, const Control& control);

/// Runs a main class from a folder of classes, which it cannot change when it is sandboxed.
Launch javaLaunch(const QString& classes, const QStringList& arguments, Confinement confinement);

/// Runs PlaybenchCompiler. Throws StartError and Stopped.
Launch compilerLaunch(Confinement confinement, const Control& control);

} // namespace playbench
