#include "rules/town/Town.h"

#include "rules/text/Text.h"

#include <array>

namespace playbench {
namespace {

constexpr std::array kidNames{"Ada",  "Ben",  "Cleo",  "Dev",  "Elif", "Finn", "Gus",
                              "Hana", "Ivo",  "Jun",   "Kira", "Leo",  "Mina", "Nico",
                              "Omar", "Pia",  "Quinn", "Rosa", "Sam",  "Tess", "Uma",
                              "Vik",  "Wren", "Xavi",  "Yara", "Zed"};
constexpr std::array houseNames{"Owl Cottage", "Bat Manor", "The Old Mill", "Raven Tower"};

/// "Ada", and the next time round "Ada 2".
std::string nameFrom(std::span<const char* const> names, std::size_t index) {
    const std::string name = names[index % names.size()];
    return index < names.size() ? name : name + " " + std::to_string(index / names.size() + 1);
}

Basket drawBasket(Random& random) {
    constexpr std::array colours{"red", "green", "yellow", "golden"};
    const std::uint32_t count = 1 + random.below(20);
    return random.heads() ? makeOrangeBasket(count)
                          : makeAppleBasket(count, colours.at(random.below(colours.size())));
}

} // namespace

Town::Town() : m_preferences(builtInPreferences()) {}

PreferenceId Town::addPreference(Preference preference) {
    constexpr Range preferencesRange{"The number of preferences", 1, 256};
    preferencesRange.check(m_preferences.size() + 1);
    if (!preference.valuation) {
        throw InputError("The preference " + inQuotes(preference.name) + " has no valuation.");
    }
    m_preferences.push_back(std::move(preference));
    return static_cast<PreferenceId>(m_preferences.size() - 1);
}

void Town::addKid(std::string name, PreferenceId preference, const Basket& basket) {
    kidsRange.check(kidCount() + 1);
    Range{"A preference's number", 0, m_preferences.size() - 1}.check(preference);
    m_kidNames.push_back(std::move(name));
    m_kidPreferences.push_back(preference);
    m_start.kids.push_back(idOf(basket));
}

void Town::addHouse(std::string name, const Basket& basket) {
    housesRange.check(houseCount() + 1);
    m_houseNames.push_back(std::move(name));
    m_start.houses.push_back(idOf(basket));
}

BasketId Town::idOf(const Basket& basket) {
    const auto [entry, isNew] =
        m_basketIds.try_emplace(basket, static_cast<BasketId>(m_baskets.size()));
    if (isNew) {
        m_baskets.push_back(basket);
    }
    return entry->second;
}

Town generateTown(std::uint64_t kids, std::uint64_t houses, Seed seed) {
    kidsRange.check(kids);
    housesRange.check(houses);
    Town town;
    Random random(seed, Stream::TownSetup);
    for (std::size_t kid = 0; kid < kids; ++kid) {
        const auto preference = static_cast<PreferenceId>(kid % builtInPreferences().size());
        town.addKid(nameFrom(kidNames, kid), preference, drawBasket(random));
    }
    for (std::size_t house = 0; house < houses; ++house) {
        town.addHouse(nameFrom(houseNames, house), drawBasket(random));
    }
    return town;
}

} // namespace playbench
