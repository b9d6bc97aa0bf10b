#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

inline constexpr QLatin1StringView assignmentName("u1");
inline constexpr QLatin1StringView assignmentTitle("Baskets and Balloons");

/// Those two exercises as one assignment in Functional Java, with 60 and 40 of its points. Each
/// file is also searched for breaches, and its own test function is run.
Exercise functionalAssignment(const Exercise& baskets, const Exercise& balloons);

} // namespace playbench
