#pragma once

#include "models/grading/Assessment.h"
#include "models/programs/JavaBuild.h"

namespace playbench {

const QStringList& stackCheckNames();

/// Tests a compiled PureStack. Throws StartError and Stopped.
Assessment assessStack(const JavaBuild& build, const Control& control);

} // namespace playbench
