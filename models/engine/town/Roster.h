#pragma once

#include "models/engine/files/OutputFile.h"
#include "rules/town/TownDraft.h"

namespace playbench {

/// Writes who holds what as CSV: role, name, basket, preference. Kids come before houses.
void writeRoster(OutputFile& file, const Town& town, const Holdings& holdings);

/// Reads a roster from UTF-8 text, finding its separator and its header. The kids may have any
/// of `scripts` as well as a built-in preference. Throws InputError, naming the line.
Town readRoster(std::string_view text, std::span<const Preference> scripts = {},
                const Heartbeat& heartbeat = neverStop);

/// The columns of a table of kids. A table of houses has the first two.
enum class RosterColumn { Name, Basket, Preference };

/// Sets one cell from what a user typed. Throws InputError.
void setRosterCell(TownDraft::Row& row, RosterColumn column, std::string_view text,
                   std::span<const Preference> preferences);

/// Pastes spreadsheet cells into the draft's kids or houses, starting at the given row and column,
/// and adds rows as needed. Text that has a roster header is appended as new rows instead. Throws
/// InputError, naming the line.
void pasteRoster(TownDraft& draft, std::string_view text, Resident firstRow,
                 RosterColumn firstColumn);

} // namespace playbench
