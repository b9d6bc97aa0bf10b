#pragma once

namespace playbench {

/// Converts settings stored by any earlier release to the current keys and values.
void migrateSettings();

} // namespace playbench
