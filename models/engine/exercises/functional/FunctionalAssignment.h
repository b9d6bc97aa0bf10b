#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

inline constexpr QLatin1StringView assignmentName("u1");
inline constexpr QLatin1StringView assignmentTitle("Baskets and Balloons");

/// Combines Baskets (60%) and Balloons (40%) into one Functional Java assignment. Each file is also
/// checked for breaches of Functional Java's rules, and its own test() is run.
Exercise functionalAssignment(const Exercise& baskets, const Exercise& balloons);

} // namespace playbench
