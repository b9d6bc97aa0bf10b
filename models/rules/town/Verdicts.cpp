#include "rules/town/Verdicts.h"

namespace playbench {

Verdicts::Verdicts(std::shared_ptr<const Town> town) : m_town(std::move(town)) {
    if (!isTabled()) {
        return;
    }
    for (const Preference& preference : m_town->preferences()) {
        for (const Basket& held : m_town->baskets()) {
            for (const Basket& offered : m_town->baskets()) {
                m_table.push_back(preference.valuation(offered, held));
            }
        }
    }
}

} // namespace playbench
