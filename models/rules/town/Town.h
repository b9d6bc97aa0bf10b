#pragma once

#include "rules/random/Random.h"
#include "rules/town/Preferences.h"
#include "rules/work/Heartbeat.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace playbench {

using BasketId = std::uint32_t;

inline constexpr Range kidsRange{"The number of kids", 1, 1'000'000};
inline constexpr Range housesRange{"The number of houses", 0, 1'000'000};

inline constexpr std::uint32_t maxPreferences = 256;

enum class TownRole : std::uint8_t { Kid, House };

/// A kid or a house.
struct Resident {
    TownRole role = TownRole::Kid;
    std::uint32_t index = 0;

    bool isKid() const { return role == TownRole::Kid; }

    friend bool operator==(Resident, Resident) = default;
};

/// Who has which basket. This is all that changes during a run.
struct Holdings {
    std::vector<BasketId> kids;
    std::vector<BasketId> houses;

    BasketId& of(Resident who) { return (who.isKid() ? kids : houses).at(who.index); }
    BasketId of(Resident who) const { return (who.isKid() ? kids : houses).at(who.index); }

    friend bool operator==(const Holdings&, const Holdings&) = default;
};

/// The name without the spaces around it. Throws InputError when it is empty or overlong.
std::string_view checkName(std::string_view name);

/// Who lives in a town and what they start with. Each different basket is kept once, and kids
/// and houses refer to it by number, which keeps a run's data small enough for the cache.
class Town {
public:
    /// The built-in preferences are there from the start, as numbers 0 to 3.
    Town();

    /// All three throw InputError past a limit, or for a name that will not do.
    PreferenceId addPreference(Preference preference);
    void addKid(std::string_view name, PreferenceId preference, const Basket& basket);
    void addHouse(std::string_view name, const Basket& basket);

    std::size_t kidCount() const { return m_start.kids.size(); }
    std::size_t houseCount() const { return m_start.houses.size(); }
    std::size_t count(TownRole role) const {
        return role == TownRole::Kid ? kidCount() : houseCount();
    }

    /// The town must have one.
    Resident lastKid() const { return {TownRole::Kid, static_cast<std::uint32_t>(kidCount() - 1)}; }

    std::string kidName(std::size_t kid) const { return m_kidNames.at(kid); }
    std::string houseName(std::size_t house) const { return m_houseNames.at(house); }
    std::string nameOf(Resident who) const {
        return who.isKid() ? kidName(who.index) : houseName(who.index);
    }

    const std::vector<Preference>& preferences() const { return m_preferences; }
    std::span<const Preference> scripts() const {
        return std::span(m_preferences).subspan(builtInPreferences().size());
    }
    const std::vector<PreferenceId>& kidPreferences() const { return m_kidPreferences; }
    const Preference& preferenceOf(std::size_t kid) const {
        return m_preferences[m_kidPreferences.at(kid)];
    }
    std::size_t kidsWith(std::size_t preference) const {
        return preference < m_kidsWith.size() ? m_kidsWith[preference] : 0;
    }

    /// One past the last preference that any kid has.
    std::size_t preferenceIdLimit() const { return m_kidsWith.size(); }

    const std::vector<Basket>& baskets() const { return m_baskets; }
    const Basket& basket(BasketId id) const { return m_baskets.at(id); }
    const Holdings& startingHoldings() const { return m_start; }

private:
    /// Names end to end, which takes half the memory of a string for each.
    class Names {
    public:
        void add(std::string_view name) { m_bounds.push_back(m_text.append(name).size()); }
        std::string at(std::size_t i) const {
            return m_text.substr(m_bounds.at(i), m_bounds.at(i + 1) - m_bounds[i]);
        }

    private:
        std::string m_text;
        std::vector<std::size_t> m_bounds{0};
    };

    BasketId idOf(const Basket& basket);
    BasketId& slotOf(const Basket& basket);

    std::vector<Preference> m_preferences;
    std::vector<Basket> m_baskets;
    std::vector<BasketId> m_slots; // a hash table of ids; a map would copy a million baskets
    Names m_kidNames;
    Names m_houseNames;
    std::vector<PreferenceId> m_kidPreferences;
    std::vector<std::size_t> m_kidsWith;
    Holdings m_start;
};

/// A house for every four kids, and at least one.
constexpr std::uint64_t usualHouseCount(std::uint64_t kids) {
    return std::max<std::uint64_t>(1, kids / 4);
}

/// "Ada", and the next time round the alphabet "Ada 2".
std::string usualName(Resident who);

inline constexpr Range mixRange{"The percentage of kids", 0, 100};

/// So many percent of the kids have one preference. The rest have the other built-ins in turn.
struct PreferenceMix {
    PreferenceId preference = 0;
    std::uint64_t percent = 25;
};

/// The four preferences in turn, and baskets of 1 to 20 fruit, each oranges or apples by a coin.
Town generateTown(std::uint64_t kids, std::uint64_t houses, Seed seed,
                  std::optional<PreferenceMix> mix = std::nullopt);

/// Throws InputError for shares that name a preference twice, pass 100, or leave kids with none.
void checkShares(std::span<const PreferenceMix> shares, std::span<const Preference> preferences);

/// A kid's preference under shares that have passed that check.
PreferenceId preferenceUnder(std::span<const PreferenceMix> shares, std::uint64_t kid);

/// With several shares, which may name `scripts`: those are numbered on from the built-ins.
/// The baskets depend on the seed alone.
Town generateMixedTown(std::uint64_t kids, std::uint64_t houses, Seed seed,
                       std::span<const PreferenceMix> shares, std::span<const Preference> scripts);

/// Every basket that a generated town can have.
std::vector<Basket> generatedBaskets();

} // namespace playbench
