#pragma once

#include "models/engine/grading/marks/Assessment.h"
#include "models/engine/java/JavaBuild.h"
#include "models/engine/java/JavaTarget.h"

/// Turns compile errors into outcomes and remarks.
namespace playbench {

/// Returns a CompileError outcome whose summary is `lead` followed by javac's message.
Outcome compileFailure(const QString& lead, const JavaFault& fault);

/// Returns the outcome of a MissingMethod fault, which names every method that the class lacks.
Outcome missingMethods(const JavaFault& fault, const JavaBuild& build);

/// Returns why the compile error may not be the student's fault, or an empty string if it is.
QString excuseFor(const JavaFault& fault, const JavaBuild& build);

/// Returns the outcome to give every check when no part of the build could be compiled.
Outcome refusalOutcome(const JavaBuild& build);

/// Makes compile failures Undecided if the code may compile on the student's own computer. Also
/// adds a remark for each compile error that no check has reported.
void accountForFaults(Assessment& assessment, const JavaBuild& build);

/// Returns remarks on file names, packages and encodings that Playbench accepts but javac would
/// not.
QList<Remark> layoutRemarks(const JavaTarget& target);

} // namespace playbench
