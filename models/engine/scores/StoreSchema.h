#pragma once

#include <QStringList>

#include <vector>

namespace playbench {

/// Entry n holds the SQL statements that turn a store of version n into one of version n + 1.
/// Version 0 is an empty file, and the current version is the number of entries.
using StoreSchema = std::vector<QStringList>;

const StoreSchema& gameSchema();

} // namespace playbench
