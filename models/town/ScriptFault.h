#pragma once

#include "rules/town/Preferences.h"

#include <QString>

namespace playbench {

/// A script that some kids have, and that does not work. Such a town can be edited and saved, so
/// that it can be mended, but not played.
struct ScriptFault {
    std::string name;
    std::string script;
    QString cause;

    bool isOf(const Preference& preference) const {
        return preference.name == name && preference.script == script;
    }
};

using ScriptFaults = std::vector<ScriptFault>;

} // namespace playbench
