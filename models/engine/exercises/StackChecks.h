#pragma once

#include "models/engine/grading/Assessment.h"
#include "models/engine/java/JavaBuild.h"

namespace playbench {

const QStringList& stackCheckNames();

/// The methods that the exercise asks for, as JavaTarget::signatures.
const QStringList& stackSignatures();

/// Tests a compiled PureStack. Throws StartError and Stopped.
Assessment assessStack(const JavaBuild& build, const JobControl& control);

} // namespace playbench
