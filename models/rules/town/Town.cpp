#include "rules/town/Town.h"

#include "rules/text/Spaces.h"
#include "rules/text/Text.h"

namespace playbench {
namespace {

constexpr BasketId emptySlot = std::numeric_limits<BasketId>::max();

} // namespace

std::string_view checkName(std::string_view name) {
    constexpr std::size_t longestName = 1000;
    const std::string_view bare = trimSpaces(name);
    if (bare.empty()) {
        throw InputError("The name is missing.");
    }
    if (bare.size() > longestName) {
        throw InputError("The name " + inQuotes(bare) + " is longer than " +
                         counted(longestName, "byte") + ".");
    }
    if (bare.find('\0') != std::string_view::npos) {
        throw InputError("The name " + inQuotes(bare) + " holds a null character.");
    }
    return bare;
}

Town::Town() : m_preferences(builtInPreferences()) {}

PreferenceId Town::addPreference(Preference preference) {
    constexpr Range preferencesRange{"The number of preferences", 1, maxPreferences};
    preferencesRange.check(m_preferences.size() + 1);
    if (!preference.valuation && !preference.isScripted()) {
        throw InputError("The preference " + inQuotes(preference.name) + " has no valuation.");
    }
    checkNameIsFree(m_preferences, preference.name);
    m_preferences.push_back(std::move(preference));
    return static_cast<PreferenceId>(m_preferences.size() - 1);
}

void Town::addKid(std::string_view name, PreferenceId preference, const Basket& basket) {
    kidsRange.check(kidCount() + 1);
    Range{"A preference's number", 0, m_preferences.size() - 1}.check(preference);
    m_kidNames.add(checkName(name));
    m_kidPreferences.push_back(preference);
    m_kidsWith.resize(std::max<std::size_t>(m_kidsWith.size(), preference + 1));
    ++m_kidsWith[preference];
    m_start.kids.push_back(idOf(basket));
}

void Town::addHouse(std::string_view name, const Basket& basket) {
    housesRange.check(houseCount() + 1);
    m_houseNames.add(checkName(name));
    m_start.houses.push_back(idOf(basket));
}

BasketId Town::idOf(const Basket& basket) {
    if (2 * m_baskets.size() >= m_slots.size()) {
        m_slots.assign(std::max<std::size_t>(16, 2 * m_slots.size()), emptySlot);
        for (BasketId id = 0; id < m_baskets.size(); ++id) {
            slotOf(m_baskets[id]) = id;
        }
    }
    BasketId& slot = slotOf(basket);
    if (slot == emptySlot) {
        slot = static_cast<BasketId>(m_baskets.size());
        m_baskets.push_back(basket);
    }
    return slot;
}

BasketId& Town::slotOf(const Basket& basket) {
    // Neighbouring counts hash to neighbouring numbers, so the hash is mixed first.
    for (std::size_t i = Random(std::hash<Basket>{}(basket)).next();; ++i) {
        BasketId& slot = m_slots[i % m_slots.size()];
        if (slot == emptySlot || m_baskets[slot] == basket) {
            return slot;
        }
    }
}

} // namespace playbench
