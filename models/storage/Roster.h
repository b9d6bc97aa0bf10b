#pragma once

#include "models/storage/OutputFile.h"
#include "rules/town/Town.h"

namespace playbench {

/// Writes who holds what as CSV: role, name, basket, preference. Kids come before houses.
void writeRoster(OutputFile& file, const Town& town, const Holdings& holdings);

} // namespace playbench
