#include "rules/town/Town.h"

#include "rules/text/Text.h"

#include <algorithm>
#include <array>

namespace playbench {
namespace {

constexpr std::array kidNames{"Ada",  "Ben",  "Cleo",  "Dev",  "Elif", "Finn", "Gus",
                              "Hana", "Ivo",  "Jun",   "Kira", "Leo",  "Mina", "Nico",
                              "Omar", "Pia",  "Quinn", "Rosa", "Sam",  "Tess", "Uma",
                              "Vik",  "Wren", "Xavi",  "Yara", "Zed"};
constexpr std::array houseNames{"Owl Cottage", "Bat Manor", "The Old Mill", "Raven Tower"};

constexpr std::array appleColours{"red", "green", "yellow", "golden"};
constexpr std::uint32_t mostGeneratedFruit = 20;

struct BasketsOfOneCount {
    Basket oranges;
    std::array<Basket, appleColours.size()> apples;
};

std::string nameFrom(std::span<const char* const> names, std::size_t index) {
    const std::string name = names[index % names.size()];
    return index < names.size() ? name : name + " " + std::to_string(index / names.size() + 1);
}

/// Returns the baskets that generated towns use. They are made once, because validating a colour a
/// million times would be slow.
const std::array<BasketsOfOneCount, mostGeneratedFruit>& basketKinds() {
    static const auto kinds = [] {
        std::array<BasketsOfOneCount, mostGeneratedFruit> all;
        for (std::int64_t count = 1; BasketsOfOneCount & baskets : all) {
            baskets.oranges = makeOrangeBasket(count);
            std::ranges::transform(appleColours, baskets.apples.begin(),
                                   std::bind_front(makeAppleBasket, count++));
        }
        return all;
    }();
    return kinds;
}

const Basket& drawBasket(Random& random) {
    const BasketsOfOneCount& baskets = basketKinds().at(random.below(mostGeneratedFruit));
    return random.heads() ? baskets.oranges : baskets.apples.at(random.below(appleColours.size()));
}

/// Generated towns use only the first four built-in preferences, so that adding another does not
/// change the town of a seed.
constexpr PreferenceId generatedPreferences = 4;

std::uint64_t builtInsWithoutShare(std::span<const PreferenceMix> shares) {
    return generatedPreferences - std::ranges::count_if(shares, [](PreferenceMix share) {
               return share.preference < generatedPreferences;
           });
}

} // namespace

std::string usualName(Resident who) {
    return who.isKid() ? nameFrom(kidNames, who.index) : nameFrom(houseNames, who.index);
}

void checkShares(std::span<const PreferenceMix> shares, std::span<const Preference> preferences) {
    std::uint64_t total = 0;
    for (const PreferenceMix share : shares) {
        Range{"A preference's number", 0, preferences.size() - 1}.check(share.preference);
        if (std::ranges::count(shares, share.preference, &PreferenceMix::preference) > 1) {
            throw InputError("The preference " + inQuotes(preferences[share.preference].name) +
                             " is given two shares. Keep one.");
        }
        total += mixRange.check(share.percent);
    }
    if (total > mixRange.most) {
        throw InputError("The shares add up to " + std::to_string(total) +
                         "%. Lower them to 100% or less.");
    }
    if (total < mixRange.most && builtInsWithoutShare(shares) == 0) {
        throw InputError("The shares add up to " + std::to_string(total) +
                         "%, and no built-in preference is left for the other kids. Raise them to "
                         "100%, or leave one out.");
    }
}

/// Each share is spread evenly over the kids that earlier shares left, so the first n kids have
/// about the right shares for any n.
PreferenceId preferenceUnder(std::span<const PreferenceMix> shares, std::uint64_t kid) {
    std::uint64_t percentLeft = mixRange.most;
    for (const PreferenceMix share : shares) {
        const auto chosenAmong = [&](std::uint64_t kids) {
            return (kids * share.percent + percentLeft / 2) / percentLeft;
        };
        if (chosenAmong(kid + 1) > chosenAmong(kid)) {
            return share.preference;
        }
        kid -= chosenAmong(kid);
        percentLeft -= share.percent;
    }
    std::uint64_t turn = kid % builtInsWithoutShare(shares);
    for (PreferenceId preference = 0;; ++preference) {
        if (std::ranges::count(shares, preference, &PreferenceMix::preference) == 0 &&
            turn-- == 0) {
            return preference;
        }
    }
}

std::vector<Basket> generatedBaskets() {
    std::vector<Basket> all;
    for (const BasketsOfOneCount& baskets : basketKinds()) {
        all.push_back(baskets.oranges);
        all.insert(all.end(), baskets.apples.begin(), baskets.apples.end());
    }
    return all;
}

Town generateTown(std::uint64_t kids, std::uint64_t houses, Seed seed,
                  std::optional<PreferenceMix> mix) {
    return generateMixedTown(kids, houses, seed,
                             mix ? std::span(&*mix, 1) : std::span<PreferenceMix>(), {});
}

Town generateMixedTown(std::uint64_t kids, std::uint64_t houses, Seed seed,
                       std::span<const PreferenceMix> shares, std::span<const Preference> scripts) {
    kidsRange.check(kids);
    housesRange.check(houses);
    Town town;
    for (const Preference& script : scripts) {
        town.addPreference(script);
    }
    checkShares(shares, town.preferences());
    Random random(seed, Stream::TownSetup);
    for (std::uint32_t kid = 0; kid < kids; ++kid) {
        town.addKid(usualName({TownRole::Kid, kid}), preferenceUnder(shares, kid),
                    drawBasket(random));
    }
    for (std::uint32_t house = 0; house < houses; ++house) {
        town.addHouse(usualName({TownRole::House, house}), drawBasket(random));
    }
    return town;
}

} // namespace playbench
