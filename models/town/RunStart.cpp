#include "models/town/RunStart.h"

#include "models/engine/text/Wording.h"
#include "models/engine/town/ScriptRunner.h"

#include <algorithm>

namespace playbench {
namespace {

RecordedRun startExcusing(const std::function<bool(const Preference&)>& mayFail,
                          std::shared_ptr<const Town> town, Seed seed, const JobControl& control) {
    ScriptFaults faults;
    const auto ask = [&](const Preference& preference, std::span<const Basket> baskets) {
        try {
            return runScript(preference, baskets, control);
        } catch (const ScriptError& error) {
            if (!mayFail(preference)) {
                throw;
            }
            faults.push_back({preference.name, preference.script, qString(error.what())});
            // These only fill the table: a run with a fault is never played.
            return VerdictTable(baskets.size() * baskets.size(), Verdict::Equal);
        }
    };
    Simulation start(std::make_shared<const Verdicts>(std::move(town), ask), seed);
    return RecordedRun(std::move(start), std::move(faults));
}

} // namespace

RecordedRun startOpenedTown(std::shared_ptr<const Town> town, Seed seed,
                            const JobControl& control) {
    return startExcusing([](const Preference&) { return true; }, std::move(town), seed, control);
}

RecordedRun startEditedTown(std::shared_ptr<const Town> town, const RecordedRun& before,
                            const JobControl& control) {
    const auto wasAtFault = [&](const Preference& preference) {
        return std::ranges::any_of(
            before.faults(), [&](const ScriptFault& fault) { return fault.isOf(preference); });
    };
    return startExcusing(wasAtFault, std::move(town), before.simulation().seed(), control);
}

} // namespace playbench
