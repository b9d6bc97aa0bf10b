#pragma once

namespace playbench {

/// Moves what was stored while Check my work was a tab of the class's page to where it is now read.
void migrateSettings();

} // namespace playbench
