#include "rules/town/Town.h"

#include "rules/text/Text.h"
#include "rules/town/Spaces.h"

#include <array>

namespace playbench {
namespace {

constexpr std::array kidNames{"Ada",  "Ben",  "Cleo",  "Dev",  "Elif", "Finn", "Gus",
                              "Hana", "Ivo",  "Jun",   "Kira", "Leo",  "Mina", "Nico",
                              "Omar", "Pia",  "Quinn", "Rosa", "Sam",  "Tess", "Uma",
                              "Vik",  "Wren", "Xavi",  "Yara", "Zed"};
constexpr std::array houseNames{"Owl Cottage", "Bat Manor", "The Old Mill", "Raven Tower"};

constexpr BasketId emptySlot = std::numeric_limits<BasketId>::max();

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

/// The mix's kids are spread evenly, so that any first part of the town has its share.
PreferenceId generatedPreference(std::uint64_t kid, std::optional<PreferenceMix> mix) {
    const std::size_t all = builtInPreferences().size();
    if (!mix) {
        return static_cast<PreferenceId>(kid % all);
    }
    const auto chosenAmong = [&](std::uint64_t kids) { return (kids * mix->percent + 50) / 100; };
    if (chosenAmong(kid + 1) > chosenAmong(kid)) {
        return mix->preference;
    }
    const std::uint64_t other = (kid - chosenAmong(kid)) % (all - 1);
    return static_cast<PreferenceId>(other < mix->preference ? other : other + 1);
}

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
    constexpr Range preferencesRange{"The number of preferences", 1, 256};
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
    // Neighbouring counts hash to neighbouring numbers, so the hash is stirred first.
    for (std::size_t i = Random(std::hash<Basket>{}(basket)).next();; ++i) {
        BasketId& slot = m_slots[i % m_slots.size()];
        if (slot == emptySlot || m_baskets[slot] == basket) {
            return slot;
        }
    }
}

std::string usualName(Resident who) {
    return who.isKid() ? nameFrom(kidNames, who.index) : nameFrom(houseNames, who.index);
}

Town generateTown(std::uint64_t kids, std::uint64_t houses, Seed seed,
                  std::optional<PreferenceMix> mix) {
    kidsRange.check(kids);
    housesRange.check(houses);
    mixRange.check(mix ? mix->percent : 0);
    Town town;
    Random random(seed, Stream::TownSetup);
    for (std::uint32_t kid = 0; kid < kids; ++kid) {
        town.addKid(usualName({TownRole::Kid, kid}), generatedPreference(kid, mix),
                    drawBasket(random));
    }
    for (std::uint32_t house = 0; house < houses; ++house) {
        town.addHouse(usualName({TownRole::House, house}), drawBasket(random));
    }
    return town;
}

} // namespace playbench
