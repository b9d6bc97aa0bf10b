#pragma once

#include "models/engine/grading/marks/Assessment.h"
#include "models/engine/java/JavaBuild.h"
#include "models/engine/java/JavaTarget.h"

/// What the compiler's findings mean for a mark.
namespace playbench {

/// A failure that starts with `lead`, as "It does not compile", and goes on in javac's words.
Outcome compileFailure(const QString& lead, const JavaFault& fault);

/// For a fault of the kind MissingMethod. It names all that its class lacks.
Outcome missingMethods(const JavaFault& fault, const JavaBuild& build);

/// Why this fault may not be the student's; empty when it surely is.
QString excuseFor(const JavaFault& fault, const JavaBuild& build);

/// For every check of a build that is beyond repair.
Outcome refusalOutcome(const JavaBuild& build);

/// Leaves every failure to a person when the code may compile on the student's own computer, and
/// adds a remark for whatever plain javac would refuse and no check has told of.
void accountForFaults(Assessment& assessment, const JavaBuild& build);

/// On files that Playbench compiles all the same, though javac alone would not.
QList<Remark> layoutRemarks(const JavaTarget& target);

} // namespace playbench
