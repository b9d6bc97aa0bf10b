#pragma once

namespace playbench {

/// Brings the settings of any earlier release up to today's keys and values.
void migrateSettings();

} // namespace playbench
