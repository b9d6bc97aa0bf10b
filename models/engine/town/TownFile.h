#pragma once

#include "models/engine/files/OutputFile.h"
#include "rules/town/Town.h"

#include <QStringList>

#include <memory>

namespace playbench {

inline constexpr int townFileVersion = 1;

/// The contents of a JSON town file or a CSV roster.
struct TownFile {
    std::shared_ptr<const Town> town;
    std::optional<Seed> seed = std::nullopt;
    std::string note = {}; ///< a line on what the town is for
    bool isRoster = false;
};

inline const QStringList townSuffixes{"json", "csv", "tsv", "txt"};

/// Returns whether `path` has the extension of a town file or a roster.
bool isTownFileName(const QString& path);

/// Writes the town as it starts, as JSON with a line for each kid and house.
void writeTownFile(OutputFile& file, const TownFile& content);

/// Reads a town file or a roster, whichever it is. A roster may name any of `scripts`.
/// Throws InputError, naming the file.
TownFile readTownFile(const QString& path, std::span<const Preference> scripts = {},
                      const Heartbeat& heartbeat = neverStop);

} // namespace playbench
