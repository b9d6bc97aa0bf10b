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

/// Identifies one kid or one house of a town.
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

/// Returns the name without the spaces around it. Throws InputError if it is empty or too long.
std::string_view checkName(std::string_view name);

/// A town's kids, houses and starting baskets. Each different basket is stored once and referred to
/// by id, which keeps a run's data small enough for the CPU cache.
class Town {
public:
    /// Creates an empty town that has the built-in preferences, with ids from 0.
    Town();

    /// The three add functions throw InputError for an invalid name, or when a limit is exceeded.
    PreferenceId addPreference(Preference preference);
    void addKid(std::string_view name, PreferenceId preference, const Basket& basket);
    void addHouse(std::string_view name, const Basket& basket);

    std::size_t kidCount() const { return m_start.kids.size(); }
    std::size_t houseCount() const { return m_start.houses.size(); }
    std::size_t count(TownRole role) const {
        return role == TownRole::Kid ? kidCount() : houseCount();
    }

    /// Returns the last kid. The town must have at least one.
    Resident lastKid() const { return {TownRole::Kid, static_cast<std::uint32_t>(kidCount() - 1)}; }

    std::string kidName(std::size_t kid) const { return m_kidNames.at(kid); }
    std::string houseName(std::size_t house) const { return m_houseNames.at(house); }
    std::string nameOf(Resident who) const {
        return who.isKid() ? kidName(who.index) : houseName(who.index);
    }

    const std::vector<Preference>& preferences() const { return m_preferences; }
    /// Returns the preferences that users wrote in JavaScript.
    std::span<const Preference> scripts() const {
        return std::span(m_preferences).subspan(builtInPreferences().size());
    }
    const std::vector<PreferenceId>& kidPreferences() const { return m_kidPreferences; }
    const Preference& preferenceOf(std::size_t kid) const {
        return m_preferences[m_kidPreferences.at(kid)];
    }

    /// Returns how many kids have this preference.
    std::size_t kidsWith(std::size_t preference) const {
        return preference < m_kidsWith.size() ? m_kidsWith[preference] : 0;
    }

    /// Returns one more than the highest preference id that any kid has.
    std::size_t preferenceIdLimit() const { return m_kidsWith.size(); }

    const std::vector<Basket>& baskets() const { return m_baskets; }
    const Basket& basket(BasketId id) const { return m_baskets.at(id); }
    const Holdings& startingHoldings() const { return m_start; }

private:
    /// Stores names end to end in one string, which takes half the memory of a string for each.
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

    /// Returns the basket's id, adding the basket if it is new.
    BasketId idOf(const Basket& basket);
    /// Returns the hash table's cell that holds this basket's id, or the empty one where it goes.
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

/// Returns the default number of houses: one for every four kids, and at least one.
constexpr std::uint64_t usualHouseCount(std::uint64_t kids) {
    return std::max<std::uint64_t>(1, kids / 4);
}

/// Returns the default name of a kid or house, such as "Ada", or "Ada 2" once the list of names
/// repeats.
std::string usualName(Resident who);

inline constexpr Range mixRange{"The percentage of kids", 0, 100};

/// Gives `percent` of a generated town's kids one preference. The rest have the other built-ins in
/// turn.
struct PreferenceMix {
    PreferenceId preference = 0;
    std::uint64_t percent = 25;
};

/// Generates a random town. Kids get the four built-in preferences in turn, and each basket has 1
/// to 20 oranges or apples.
Town generateTown(std::uint64_t kids, std::uint64_t houses, Seed seed,
                  std::optional<PreferenceMix> mix = std::nullopt);

/// Throws InputError if the shares name a preference twice, exceed 100%, or leave some kids with no
/// preference.
void checkShares(std::span<const PreferenceMix> shares, std::span<const Preference> preferences);

/// Returns the preference that kid number `kid` gets. The shares must have passed checkShares.
PreferenceId preferenceUnder(std::span<const PreferenceMix> shares, std::uint64_t kid);

/// Generates a random town with several shares of preferences. The shares may refer to `scripts`,
/// whose ids follow the built-ins. The baskets depend on the seed alone.
Town generateMixedTown(std::uint64_t kids, std::uint64_t houses, Seed seed,
                       std::span<const PreferenceMix> shares, std::span<const Preference> scripts);

/// Returns every basket that a generated town can have.
std::vector<Basket> generatedBaskets();

} // namespace playbench
