#pragma once

#include "app/commands/Command.h"
#include "models/engine/town/TownRun.h"

#include <set>

namespace playbench {

/// The flags that describe a generated town and its run, and which of them the user gave.
struct TownOptions {
    TownSettings settings;
    std::set<std::string> given;

    std::vector<Option> options();
};

} // namespace playbench
