#include "rules/town/Town.h"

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

/// Each kind is made once, since checking a colour's spelling a million times would be felt.
const Basket& drawBasket(Random& random) {
    static const auto kinds = [] {
        std::array<BasketsOfOneCount, mostGeneratedFruit> all;
        for (std::int64_t count = 1; BasketsOfOneCount & baskets : all) {
            baskets.oranges = makeOrangeBasket(count);
            std::ranges::transform(appleColours, baskets.apples.begin(),
                                   std::bind_front(makeAppleBasket, count++));
        }
        return all;
    }();
    const BasketsOfOneCount& baskets = kinds.at(random.below(mostGeneratedFruit));
    return random.heads() ? baskets.oranges : baskets.apples.at(random.below(appleColours.size()));
}

/// The mix's kids are spread evenly, so that any first part of the town has its share.
PreferenceId generatedPreference(std::uint64_t kid, std::optional<PreferenceMix> mix) {
    constexpr std::size_t all = 4; // a further built-in must not change the town of a seed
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
