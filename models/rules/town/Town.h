#pragma once

#include "rules/random/Random.h"
#include "rules/town/Preferences.h"

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace playbench {

using BasketId = std::uint32_t;
using PreferenceId = std::uint16_t;

inline constexpr Range kidsRange{"The number of kids", 1, 1'000'000};
inline constexpr Range housesRange{"The number of houses", 0, 1'000'000};

/// Who has which basket. This is all that changes during a run.
struct Holdings {
    std::vector<BasketId> kids;
    std::vector<BasketId> houses;

    friend bool operator==(const Holdings&, const Holdings&) = default;
};

/// Who lives in a town and what they start with. Each different basket is kept once, and kids
/// and houses refer to it by number, which keeps a run's data small enough for the cache.
class Town {
public:
    /// The built-in preferences are there from the start, as numbers 0 to 3.
    Town();

    /// All three throw InputError past a limit.
    PreferenceId addPreference(Preference preference);
    void addKid(std::string name, PreferenceId preference, const Basket& basket);
    void addHouse(std::string name, const Basket& basket);

    std::size_t kidCount() const { return m_kidNames.size(); }
    std::size_t houseCount() const { return m_houseNames.size(); }
    const std::string& kidName(std::size_t kid) const { return m_kidNames.at(kid); }
    const std::string& houseName(std::size_t house) const { return m_houseNames.at(house); }

    const std::vector<Preference>& preferences() const { return m_preferences; }
    const std::vector<PreferenceId>& kidPreferences() const { return m_kidPreferences; }
    const Preference& preferenceOf(std::size_t kid) const {
        return m_preferences[m_kidPreferences.at(kid)];
    }

    const std::vector<Basket>& baskets() const { return m_baskets; }
    const Basket& basket(BasketId id) const { return m_baskets.at(id); }
    const Holdings& startingHoldings() const { return m_start; }

private:
    BasketId idOf(const Basket& basket);

    std::vector<Preference> m_preferences;
    std::vector<Basket> m_baskets;
    std::unordered_map<Basket, BasketId> m_basketIds;
    std::vector<std::string> m_kidNames;
    std::vector<std::string> m_houseNames;
    std::vector<PreferenceId> m_kidPreferences;
    Holdings m_start;
};

/// A house for every four kids, and at least one.
constexpr std::uint64_t usualHouseCount(std::uint64_t kids) {
    return std::max<std::uint64_t>(1, kids / 4);
}

/// The four preferences in turn, and baskets of 1 to 20 fruit, each oranges or apples by a coin.
Town generateTown(std::uint64_t kids, std::uint64_t houses, Seed seed);

} // namespace playbench
