#include "rules/town/Verdicts.h"

#include "rules/text/Text.h"

namespace playbench {

VerdictTable tabulate(const Valuation& valuation, std::span<const Basket> baskets) {
    VerdictTable table;
    table.reserve(baskets.size() * baskets.size());
    for (const Basket& held : baskets) {
        for (const Basket& offered : baskets) {
            table.push_back(valuation(offered, held));
        }
    }
    return table;
}

Verdicts::Verdicts(std::shared_ptr<const Town> town, const ScriptRunner& runScript)
    : m_town(std::move(town)) {
    const std::vector<Basket>& baskets = m_town->baskets();
    for (std::size_t id = 0; id < m_town->preferenceIdLimit(); ++id) {
        const Preference& preference = m_town->preferences()[id];
        if (m_town->kidsWith(id) == 0) {
            continue;
        }
        if (preference.isScripted() && !runScript) {
            throw InputError("The preference " + inQuotes(preference.name) +
                             " is a script, and there is nothing here to run it.");
        }
        if (isTabled()) {
            const VerdictTable part = preference.isScripted()
                                          ? runScript(preference, baskets)
                                          : tabulate(preference.valuation, baskets);
            m_table.resize(id * part.size());
            m_table.insert(m_table.end(), part.begin(), part.end());
        } else if (preference.isScripted()) {
            throw InputError("A town with a scripted preference, as " + inQuotes(preference.name) +
                             " is, may have at most " + withCommas(maxTabledBaskets) +
                             " different baskets, not " + withCommas(baskets.size()) + ".");
        }
    }
}

} // namespace playbench
