#pragma once

#include "models/engine/process/Sandbox.h"

namespace playbench {

/// Holds whether a window runs submissions in the sandbox. Copies share one value. It is never
/// stored, so permission to run without the sandbox ends when the window closes.
class SandboxChoice {
public:
    Confinement get() const { return *m_choice; }
    void set(Confinement choice) const { *m_choice = choice; }

private:
    std::shared_ptr<Confinement> m_choice = std::make_shared<Confinement>(Confinement::Sandboxed);
};

} // namespace playbench
