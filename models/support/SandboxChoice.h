#pragma once

#include "models/engine/nim/Contestant.h"

namespace playbench {

/// How every page of this window runs outside players. It is never stored, so that leave to
/// run without the sandbox lasts only until the window closes.
inline ProgramRules& windowRules() {
    static ProgramRules rules;
    return rules;
}

} // namespace playbench
